"""Waits for the disk on a thread, so that the window never does.

A commit hands a move to the operating system, which is enough to survive a crash of the program. Only
fsync makes it survive a power cut, and that can take many frames.
"""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from kaarten.storage.backups import back_up, force_to_disk
from kaarten.storage.faults import UnusableData
from kaarten.storage.schema import version_of
from kaarten.storage.snapshot import log_of

LONGEST_LOG = 4 * 2**20
_SECONDS_TO_FIRST_BACKUP = 60
_SECONDS_BETWEEN_BACKUPS = 15 * 60


class Flusher:
    def __init__(self, path: Path) -> None:
        self.failure: Exception | None = None
        self._path = path
        self._wanted = threading.Event()
        self._stopping = False
        self._backup_due = time.monotonic() + _SECONDS_TO_FIRST_BACKUP
        self._thread = threading.Thread(target=self._run, name="flusher", daemon=True)
        self._thread.start()

    def flush_soon(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        self._stopping = True
        self._wanted.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping:
            self._wanted.wait()
            self._wanted.clear()
            try:
                self._flush()
            except (sqlite3.Error, OSError) as error:
                self.failure = error

    def _flush(self) -> None:
        log = log_of(self._path)
        force_to_disk(log)
        if log.stat().st_size > LONGEST_LOG:
            with closing(connect(self._path)) as data:
                data.execute("PRAGMA wal_checkpoint(PASSIVE)")
                start_log(data)
        if time.monotonic() >= self._backup_due:
            self._backup_due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS
            with closing(connect(self._path)) as data:
                try_to_back_up(data, self._path.parent)


def connect(path: Path) -> sqlite3.Connection:
    """A connection whose commits never wait for the disk."""
    data = sqlite3.connect(path, timeout=2)
    try:
        data.executescript(
            """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
            PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = 0; PRAGMA checkpoint_fullfsync = ON;
            """
        )
    except sqlite3.Error:
        data.close()
        raise
    return data


def start_log(data: sqlite3.Connection) -> None:
    """The first write to an empty log does wait for the disk, so it had better not be a move."""
    data.execute(f"PRAGMA user_version = {version_of(data)}")


def try_to_back_up(data: sqlite3.Connection, folder: Path) -> None:
    """A backup that fails stops no game, and the earlier ones stay."""
    with suppress(sqlite3.Error, OSError, UnusableData):
        back_up(data, folder)
