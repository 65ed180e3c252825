"""The Windows setup program.

Kaarten.exe        opens the window, with no console
bin/kaarten.exe    the same for a terminal; only this folder goes on the PATH
kaarten-runtime/   the bundle
"""

import re
from pathlib import Path

from installers import bundle, downloads, icons
from installers.platforms import PYTHON, WINDOWS
from installers.workshop import (
    CACHE,
    PACKAGING,
    ROOT,
    SETUP_EXE,
    VERSION,
    copy,
    empty_folder,
    filled,
    run,
    step,
    write,
)

TOOLS = icons.TOOLS | {
    WINDOWS.tool("gcc"): "gcc-mingw-w64-x86-64",
    WINDOWS.tool("objdump"): "binutils-mingw-w64-x86-64",
    WINDOWS.tool("windres"): "binutils-mingw-w64-x86-64",
    "makensis": "nsis",
    "convert": "imagemagick",
}

_TEMPLATES = PACKAGING / "windows"
_RUNTIME = "kaarten-runtime"
_PYTHON = f"python{PYTHON.replace('.', '')}"
_VERSION_NUMBERS = [*re.findall(r"\d+", VERSION)[:3], "0", "0", "0"][:4]
_CLOTH = "#1d6b45"


def build(quick: bool) -> Path:
    work = empty_folder(CACHE / "windows")
    _add_runtime(work / "files" / _RUNTIME)
    _draw_pictures(work)
    _compile_launcher(work, "Kaarten.exe", "-mwindows", f'-DRUNTIME=L"{_RUNTIME}"')
    _compile_launcher(work, "bin/kaarten.exe", "-mconsole", f'-DRUNTIME=L"..\\\\{_RUNTIME}"')
    copy(ROOT / "LICENSE", work / "files" / _RUNTIME / "LICENSE.txt")
    step("Compressing")
    fields = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(_VERSION_NUMBERS),
        "RUNTIME": _RUNTIME,
        "PYTHON_DLL": f"{_PYTHON}.dll",
        "COMPRESSOR": "zlib" if quick else "lzma",
        "WORK": work,
        "OUTPUT": SETUP_EXE,
    }
    definitions = (f"-D{name}={value}" for name, value in fields.items())
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *definitions, _TEMPLATES / "setup.nsi", LC_ALL="C.UTF-8")
    return SETUP_EXE


def _add_runtime(folder: Path) -> None:
    copy(downloads.python(WINDOWS) / f"{_PYTHON}.dll", folder / f"{_PYTHON}.dll")
    write(folder / f"{_PYTHON}._pth", bundle.SEARCH_PATH)
    for script in _TEMPLATES.glob("*.py"):
        copy(script, folder / "packages" / script.name)
    bundle.gather(WINDOWS, folder)


def _draw_pictures(work: Path) -> None:
    pictures = [icons.png(size, work / f"{size}.png") for size in icons.SIZES]
    run("convert", *pictures, work / "kaarten.ico")
    # Twice the size of the wizard's side panel, for dense screens.
    panel = ["-size", "328x628", f"xc:{_CLOTH}", str(pictures[-1]), "-gravity", "center", "-composite"]
    run("convert", *panel, "-alpha", "off", "-type", "TrueColor", f"BMP3:{work / 'panel.bmp'}")


def _compile_launcher(work: Path, name: str, *options: str) -> None:
    target = work / "files" / name
    target.parent.mkdir(exist_ok=True)
    copy(_TEMPLATES / "launcher.manifest", work / "launcher.manifest")
    details = filled(_TEMPLATES / "launcher.rc", numbers=",".join(_VERSION_NUMBERS), file=target.name)
    run(WINDOWS.tool("windres"), write(work / "launcher.rc", details), "details.o", cwd=work)
    flags = ["-Os", "-s", "-Wall", "-Werror", "-municode", f'-DPYTHON_DLL=L"{_PYTHON}.dll"', *options]
    flags.append("-Wl,--stack,4194304")  # Python's recursion limit counts on more than the default
    sources = [_TEMPLATES / "launcher.c", work / "details.o"]
    run(WINDOWS.tool("gcc"), *flags, *sources, "-lshlwapi", "-o", target)
