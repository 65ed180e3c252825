"""Automatic backups, and the way back from a damaged file."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from kaarten.storage.faults import UnusableData
from kaarten.storage.schema import FILE_NAME
from kaarten.storage.snapshot import check, snapshot

FOLDER = "backups"
DAYS_KEPT = 5


def backups_in(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted((folder / FOLDER).glob("*.sqlite"), key=lambda path: path.stat().st_mtime, reverse=True)


def back_up(data: sqlite3.Connection, folder: Path, name: str | None = None) -> None:
    """Replaces the day's backup, but only by a copy that is whole, sound and on the disk."""
    target = folder / FOLDER / f"{name or time.strftime('day-%Y-%m-%d')}.sqlite"
    draft = target.with_name("unfinished")
    draft.parent.mkdir(exist_ok=True)
    for leftover in draft.parent.glob(f"{draft.name}*"):
        leftover.unlink()
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            data.backup(copy)
            check(copy)
        force_to_disk(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    for old in [path for path in backups_in(folder) if path.name.startswith("day-")][DAYS_KEPT:]:
        old.unlink()


def newest_sound_backup(folder: Path) -> Path | None:
    for path in backups_in(folder):
        with suppress(UnusableData):
            if path.stat().st_size:
                snapshot(path).close()
                return path
    return None


def set_aside(folder: Path) -> Path:
    """Moves the data file into a new folder, which is returned."""
    names = (time.strftime("damaged-%Y-%m-%d") + (f"-{n}" if n > 1 else "") for n in count(1))
    aside = next(folder / name for name in names if not (folder / name).exists())
    aside.mkdir()
    # The log goes first: left behind, it would be applied to the next file of this name.
    for path in sorted(folder.glob(f"{FILE_NAME}*"), reverse=True):
        path.rename(aside / path.name)
    return aside


def recover(folder: Path, backup: Path | None) -> Path:
    """Sets the damaged file aside, and goes on from the backup or from nothing. Returns where it went."""
    draft = folder / "restoring"
    if backup:
        shutil.copyfile(backup, draft)
        force_to_disk(draft)
    aside = set_aside(folder)
    if backup:
        draft.rename(folder / FILE_NAME)
    elif (folder / FOLDER).exists():
        (folder / FOLDER).rename(aside / FOLDER)  # or backups of the new data would push these out
    return aside


def force_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # where fsync stops at the drive's own cache
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
