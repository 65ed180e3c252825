"""Reads a data file into memory and checks it, without changing a byte of it."""

import os
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from kaarten.storage.faults import DamagedData, NewerData, UnusableData, is_damage
from kaarten.storage.schema import APPLICATION_ID, present_version, revision_of, version_of


def snapshot(path: Path) -> sqlite3.Connection:
    """Blank if there is no such file. Raises UnusableData."""
    memory = sqlite3.connect(":memory:")
    try:
        if path.is_file():
            _copy(path, memory)
            check(memory)
    except (sqlite3.Error, OSError) as error:
        raise (DamagedData if is_damage(error) else UnusableData)(str(error)) from error
    return memory


def check(data: sqlite3.Connection) -> None:
    try:
        if not version_of(data) and not data.execute("SELECT * FROM sqlite_master").fetchone():
            return
        if data.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version_of(data) < 1:
            raise DamagedData("the file was not written by Kaarten")
        if version_of(data) > present_version():
            raise NewerData(f"the data has version {version_of(data)}; this Kaarten has {present_version()}")
        if (finding := data.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedData(finding)
        revision_of(data)
        # SQLite checks its own structure, but not the text inside a row.
        rows = "SELECT id, checksum, CAST(record AS BLOB) FROM games"
        for game, checksum, record in data.execute(rows):
            if zlib.crc32(record) != checksum:
                raise DamagedData(f"the record of game {game} does not match its checksum")
    except (sqlite3.Error, TypeError, UnicodeDecodeError) as error:
        raise DamagedData(str(error)) from error


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the newest transactions."""
    return path.with_name(f"{path.name}-wal")


def _copy(path: Path, memory: sqlite3.Connection) -> None:
    if not log_of(path).exists():
        _copy_through(path, "immutable=1", memory)
        return
    try:
        _copy_through(path, "mode=ro", memory)
    except sqlite3.OperationalError:
        # Reading a log takes an index file, unless there are no locks. A full disk has no room for one.
        lockless = "win32-none" if os.name == "nt" else "unix-none"
        _copy_through(path, f"mode=ro&vfs={lockless}", memory, locking="EXCLUSIVE")


def _copy_through(path: Path, options: str, memory: sqlite3.Connection, locking: str = "NORMAL") -> None:
    # The empty authority keeps a Windows share (//server/folder) a part of the path.
    address = path.resolve().as_uri().replace("file://", "file:////", path.drive.startswith("\\\\"))
    with closing(sqlite3.connect(f"{address}?{options}", uri=True)) as source:
        source.execute(f"PRAGMA locking_mode = {locking}")
        version_of(source)  # fails on a locked file, which a backup would wait for without end
        source.backup(memory)
