"""Follows what each binary links to, and bundles whatever of that came with Python or Qt."""

import re
from pathlib import Path

from installers import downloads
from installers.platforms import Platform
from installers.workshop import copy, run

_BINARY = re.compile(r"\.(so(\.[0-9.]+)?|pyd|dll)$")
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")


def binaries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if _BINARY.search(path.name))


def needed_by(platform: Platform, binary: Path) -> list[str]:
    headers = run(platform.tool("objdump"), "--private-headers", binary, LC_ALL="C")
    return re.findall(r"^\s+(?:NEEDED|DLL Name:)\s+(\S+)$", headers, re.MULTILINE)


def add_needed_libraries(platform: Platform, folder: Path) -> None:
    available = _available(platform, folder)
    waiting = binaries(folder)
    while waiting:
        for name in needed_by(platform, waiting.pop()):
            if place := available.pop(name.lower(), None):
                waiting.append(copy(*place))


def _available(platform: Platform, folder: Path) -> dict[str, tuple[Path, Path]]:
    """Where each library is, and where it would go. Python's copy of Microsoft's runtime is the newer."""
    python, wheels = downloads.python(platform), downloads.wheels(platform)
    places = [(path, folder / "packages" / path.relative_to(wheels)) for path in binaries(wheels)]
    for name in platform.library_folders:
        places += [(path, folder / path.name) for path in (python / name).glob("*.dll")]
    return {
        source.name.lower(): (source, target)
        for source, target in places
        if not source.name.startswith(_PART_OF_WINDOWS)
    }
