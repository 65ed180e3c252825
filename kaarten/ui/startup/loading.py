"""Loads Qt. Another core sees to the system's libraries, while this one imports what needs no Qt."""

import builtins
import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.machinery import ModuleSpec

from kaarten.ui.startup.requirements import FONTCONFIG, missing_requirement

_STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"


def load_qt() -> str | None:
    """Or says what this machine lacks for it."""
    with ThreadPoolExecutor(1) as other_core:
        problem = other_core.submit(_load_system)
        import_module("kaarten.present.navigation")
    if not problem.result():
        _load_pyside()
    return problem.result()


def _load_system() -> str | None:
    problem = missing_requirement()
    if not problem and sys.platform.startswith("linux"):
        ctypes.CDLL(FONTCONFIG).FcInit()  # reads the lists of fonts, which Qt's first text would wait for
    return problem


def _load_pyside() -> None:
    plain = builtins.__import__
    sys.meta_path.insert(0, finder := _EmptyStubWriter())
    import_module("PySide6.QtCore")
    sys.meta_path.remove(finder)
    # PySide's own hook would read the source of each later module, for its `__feature__`s.
    builtins.__import__ = plain


class _EmptyStubWriter:
    """PySide imports the tool that writes its .pyi files, which takes 10 ms, and calls nothing in it."""

    def find_spec(self, name: str, *where: object) -> ModuleSpec | None:
        # An empty package needs no loader. PySide would drop a stand-in that was put in `sys.modules`.
        return ModuleSpec(name, None, is_package=True) if name == _STUB_WRITER else None
