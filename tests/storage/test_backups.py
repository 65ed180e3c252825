import os
import sqlite3
from contextlib import closing

import pytest

from kaarten.play.account import Account
from kaarten.storage import flusher
from kaarten.storage.backups import DAYS_KEPT, back_up, backups_in, newest_sound_backup, recover
from kaarten.storage.faults import DamagedData
from kaarten.storage.schema import FILE_NAME
from kaarten.storage.store import Store
from tests.play.playing import play, start_manille
from tests.storage.faults import contents

DAMAGE = {
    "rubbish": lambda data: b"not a database" * 999,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "a page of zeros": lambda data: data[:8192] + bytes(4096) + data[12288:],
    "one card": lambda data: data.replace(b"AS", b"AH"),
    "a ledger line": lambda data: data.replace(b"stake\xce", b"stake\xcf", 1),
    "the schema": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xffABLE games"),
}


@pytest.fixture
def folder(account, tmp_path):
    """After an evening's play, with a balance of 450."""
    play(account.start_staked(50), 5)
    play(start_manille(account), 10)
    account.store.close()
    return tmp_path


def balance_in(folder):
    with closing(Store(folder)) as store:
        return Account.first(store).purse.balance


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_left_alone_then_set_aside_and_the_backup_restored(folder, damage):
    file = folder / FILE_NAME
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    files = contents(folder)
    with pytest.raises(DamagedData):
        Store(folder)
    assert contents(folder) == files
    aside = recover(folder, newest_sound_backup(folder))
    assert (aside / FILE_NAME).read_bytes() == damaged
    assert balance_in(folder) == 450


def test_a_missing_file_is_not_taken_for_a_first_start(folder):
    (folder / FILE_NAME).unlink()
    with pytest.raises(DamagedData, match="missing"):
        Store(folder)


def test_another_programs_database_is_not_written_to(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(DamagedData, match="not written by Kaarten"):
        Store(tmp_path)


def test_starting_afresh_keeps_the_backups_and_each_damaged_file(folder):
    asides = []
    for rubbish in (b"first" * 99, b"second" * 99):
        (folder / FILE_NAME).write_bytes(rubbish)
        asides.append(recover(folder, None))
        assert balance_in(folder) == 500
    assert [(aside / FILE_NAME).read_bytes()[:5] for aside in asides] == [b"first", b"secon"]
    recover(folder, newest_sound_backup(asides[0]))
    assert balance_in(folder) == 450


def test_a_damaged_backup_is_passed_over(folder):
    (sound,) = backups_in(folder)
    os.utime(sound, (1e9, 1e9))
    (sound.parent / "day-2099-01-01.sqlite").write_bytes(b"rubbish" * 99)
    (sound.parent / "day-2099-01-02.sqlite").touch()
    assert newest_sound_backup(folder) == sound


def test_damage_never_gets_into_a_backup(folder):
    before = contents(folder / "backups")
    with closing(sqlite3.connect(folder / FILE_NAME)) as data, pytest.raises(DamagedData):
        data.executescript("UPDATE games SET record = 'x'")
        back_up(data, folder)
    assert contents(folder / "backups") == before


def test_only_the_last_days_are_kept(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as data:
        for name in ["version-1", *(f"day-{day}" for day in range(DAYS_KEPT + 1))]:
            back_up(data, folder, name)
            for path in backups_in(folder):
                os.utime(path, (path.stat().st_mtime - 86400,) * 2)
    assert [path.stem for path in backups_in(folder)] == [
        "day-5",
        "day-4",
        "day-3",
        "day-2",
        "day-1",
        "version-1",
    ]


def test_a_long_sitting_is_backed_up_while_it_lasts(tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(flusher, "_SECONDS_TO_FIRST_BACKUP", 0)
    with closing(Store(tmp_path)):
        qtbot.waitUntil(lambda: bool(backups_in(tmp_path)), timeout=30_000)
        assert newest_sound_backup(tmp_path)
