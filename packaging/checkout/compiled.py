"""Keeps the compiled search modules in step with their source. A stale one would hide every edit."""

import os
import shutil
import subprocess
from pathlib import Path

from checkout.progress import run, say
from checkout.stamp import Stamp, digest


def update(root: Path, python: Path) -> None:
    stamp = Stamp(root / "build" / "search.json")
    sources, before = _sources(root, python), stamp.read()
    if before == sources | _binaries(root):
        return
    # Nothing stale may be left if the build fails or is interrupted.
    stamp.write({name: source for name, source in sources.items() if before.get(name) == source})
    for binary in _binaries(root):
        (root / binary).unlink()
    for name in sources:
        if before.get(name) != sources[name]:
            _discard_build_products(root, Path(name))
    say("Compiling the search code")
    try:
        run(python, "setup.py", "--quiet", "build_ext", "--inplace", cwd=root, KAARTEN_COMPILE="auto")
    except subprocess.CalledProcessError:
        for binary in _binaries(root):
            (root / binary).unlink()
        raise
    stamp.write(sources | _binaries(root))


def _sources(root: Path, python: Path) -> dict[str, str]:
    """A digest, for each module, of all that its binary depends on."""
    search = root / "kaarten" / "search"
    common = digest(root / "setup.py", _toolchain(python))
    # A .pxd fixes the memory layout that other modules are compiled against.
    layouts = digest(*sorted(search.rglob("*.pxd")))
    return {path.relative_to(root).as_posix(): digest(path, layouts, common) for path in search.rglob("*.py")}


def _binaries(root: Path) -> dict[str, str]:
    found = (path for suffix in ("so", "pyd") for path in (root / "kaarten").rglob(f"*.{suffix}"))
    return {path.relative_to(root).as_posix(): str(path.stat().st_mtime_ns) for path in found}


def _toolchain(python: Path) -> str:
    """Changes when a compiler or Python's headers come or go."""
    real = python.resolve()
    headers = sorted(real.parent.parent.glob("include/python3*/Python.h"))
    compilers = [bool(shutil.which(name)) for name in ("cc", "gcc", "clang", "cl")]
    return f"{real} {headers} {compilers} {os.environ.get('CC')}"


def _discard_build_products(root: Path, source: Path) -> None:
    """Cython and setuptools go by files' times, and would keep these if the source seemed older."""
    for product in (root / "build").glob(f"*/{source.parent.as_posix()}/{source.stem}.*"):
        product.unlink()
