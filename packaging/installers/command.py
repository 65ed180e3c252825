"""The command line of packaging/build."""

import argparse
import os
import platform
import sys
from pathlib import Path

from installers import deb, downloads, windows
from installers.workshop import DIST, Failure, require

_BUILDERS = {"deb": (deb.TOOLS, deb.build), "windows": (windows.TOOLS, windows.build)}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="packaging/build",
        description="Builds an installer into dist/.",
        epilog="KAARTEN_CACHE names the folder for downloads and compiled code (default: build/installers).",
    )
    parser.add_argument("installers", nargs="+", choices=_BUILDERS)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    options = parser.parse_args()
    builders = [_BUILDERS[name] for name in options.installers]
    try:
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            raise Failure("both installers are built on Linux, on x86-64")
        require({"micromamba": ""} | {tool: tools[tool] for tools, _ in builders for tool in tools})
        _go_on_in(downloads.build_python())
        DIST.mkdir(exist_ok=True)
        for _, build in builders:
            installer = build(options.quick)
            print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")
    except Failure as failure:
        sys.exit(f"packaging/build: {failure}")


def _go_on_in(python: Path) -> None:
    if Path(sys.executable) != python:
        os.execv(python, [str(python), *sys.argv])
