"""Loads Qt. Another core sees to the system's libraries, while this one imports what needs no Qt."""

import builtins
import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from kaarten.ui.startup.requirements import FONTCONFIG, missing_requirement

_PYSIDE_TOOLS = "shibokensupport.signature.lib"
_STUB_WRITERS = (f"{_PYSIDE_TOOLS}.enum_sig", f"{_PYSIDE_TOOLS}.pyi_generator")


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
    """PySide imports the tools that write its .pyi files, which is slow, and never calls them."""
    plain = builtins.__import__

    def without_stub_writers(name: str, *details: Any, **named: Any) -> ModuleType:
        if name == _PYSIDE_TOOLS:  # no sooner, or PySide would clear them away
            sys.modules.update(
                {writer: module_from_spec(ModuleSpec(writer, None)) for writer in _STUB_WRITERS}
            )
        return plain(name, *details, **named)

    builtins.__import__ = without_stub_writers
    import_module("PySide6.QtCore")
    # This also drops PySide's own hook, which would read the source of each later module for `__feature__`s.
    builtins.__import__ = plain
