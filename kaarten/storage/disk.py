"""The data file, open for writing."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kaarten.storage.backups import back_up
from kaarten.storage.faults import ChangedElsewhere
from kaarten.storage.flusher import Flusher, connect, start_log
from kaarten.storage.schema import migrate, present_version, version_of


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()
    subject: object = None
    """If not None: a later statement on the same subject makes this one needless."""


class Disk:
    def __init__(self, path: Path, memory: sqlite3.Connection) -> None:
        """A file that is missing or blank gets all that is in memory, and is then `is_new`."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self._data = connect(path)
        try:
            version = version_of(self._data)
            self.is_new = version == 0
            if self.is_new:
                memory.backup(self._data)
            elif version > present_version():
                raise ChangedElsewhere
            elif version < present_version():
                back_up(self._data, path.parent, f"version-{version}")
                migrate(self._data)
            start_log(self._data)
        except Exception:
            self._data.close()
            raise
        self._flusher = Flusher(path)
        self._flusher.flush_soon()

    def commit(self, statements: Iterable[Statement], revision: int, new_revision: int) -> None:
        """All or nothing, and only on a file that is still at `revision`."""
        if self._flusher.failure:
            raise self._flusher.failure
        with self._data:
            step = "UPDATE revision SET number = ? WHERE number = ?"
            if not self._data.execute(step, (new_revision, revision)).rowcount:
                raise ChangedElsewhere
            for statement in statements:
                self._data.execute(statement.sql, statement.values)
        self._flusher.flush_soon()

    def close(self) -> None:
        self._flusher.stop()
        self._data.close()
