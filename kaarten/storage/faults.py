"""What can be wrong with the saved data."""

import errno
import sqlite3
from enum import Enum, auto


class UnusableData(Exception):
    """The file can't be played on. It has not been changed."""


class DamagedData(UnusableData):
    pass


class NewerData(UnusableData):
    """A later version of Kaarten wrote it."""


class ChangedElsewhere(Exception):
    """Another program has written to the file since it was read."""


class Trouble(Enum):
    """Why moves are kept in memory only, for now."""

    FULL = auto()
    READ_ONLY = auto()
    CHANGED_ELSEWHERE = auto()
    FAILING = auto()
    NO_FOLDER = auto()
    """The player chose to play without saving."""


def trouble_of(error: Exception) -> Trouble:
    number, code = getattr(error, "errno", None), _code(error)
    if isinstance(error, ChangedElsewhere):
        return Trouble.CHANGED_ELSEWHERE
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Trouble.FULL
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_IOERR_SHMSIZE:
        return Trouble.FULL
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return Trouble.READ_ONLY
    return Trouble.READ_ONLY if number in (errno.EACCES, errno.EPERM, errno.EROFS) else Trouble.FAILING


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # the other bits tell the variant
