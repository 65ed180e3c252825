"""Says in one plain line what Qt needs and this machine lacks, before Qt aborts over it. It imports no Qt."""

import ctypes
import os
import sys

# Debian's package for each library.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
}


def missing_packages(x11: bool) -> list[str]:
    libraries = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    return [package for library, package in libraries.items() if not _loads(library)]


def missing_requirement() -> str | None:
    if not sys.platform.startswith("linux"):
        return None
    platform, wayland = os.environ.get("QT_QPA_PLATFORM"), os.environ.get("WAYLAND_DISPLAY")
    x11 = platform == "xcb" or not (platform or wayland)
    if packages := missing_packages(x11):
        return f"system libraries are missing. On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
    if x11 and not os.environ.get("DISPLAY"):
        return "there is no screen to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)"
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
