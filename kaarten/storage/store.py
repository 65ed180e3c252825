"""Reads and writes the saved games, the ledger and the star meters."""

import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

from kaarten.records.reading import read_record
from kaarten.records.record import Record
from kaarten.records.writing import write_record
from kaarten.storage.ledger import Booking, Entry
from kaarten.storage.schema import migrate

FILE_NAME = "kaarten.sqlite"


class SavedGame(NamedTuple):
    id: int
    record: Record


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(folder / FILE_NAME)
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON"
        )
        migrate(self._db)

    def close(self) -> None:
        self._db.close()

    def players(self) -> dict[int, str]:
        return dict(self._db.execute("SELECT id, name FROM players ORDER BY id"))

    def add_player(self, name: str, credits: int) -> int:
        with self._db:
            player = self._insert("INSERT INTO players (name) VALUES (?)", name)
            self._book(player, None, Entry.OPENING, credits)
        return player

    def latest_game(self, player: int, slot: str) -> SavedGame | None:
        query = "SELECT id, record FROM games WHERE player = ? AND slot = ? ORDER BY id DESC LIMIT 1"
        row = self._db.execute(query, (player, slot)).fetchone()
        return SavedGame(row[0], read_record(row[1])) if row else None

    def save_game(
        self, player: int, slot: str, game: int | None, record: Record, finished: bool, booking: Booking
    ) -> int:
        """Stores the record and its credits in one transaction. A game without an id is new, and gets one."""
        now, text = time.time(), write_record(record)
        with self._db:
            if game is None:
                game = self._insert(
                    "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                    player,
                    slot,
                    text,
                    finished,
                    now,
                    now,
                )
            else:
                update = "UPDATE games SET record = ?, finished = ?, played_at = ? WHERE id = ?"
                self._db.execute(update, (text, finished, now, game))
            for entry, amount in booking.amounts.items():
                self._book(player, game, entry, amount)
            for stake, stars in booking.meters.items():
                self._db.execute("REPLACE INTO meters VALUES (?, ?, ?)", (player, stake, stars))
        return game

    def refill(self, player: int, amount: int) -> None:
        with self._db:
            self._book(player, None, Entry.REFILL, amount)

    def totals(self, player: int) -> dict[Entry, int]:
        query = "SELECT entry, sum(amount) FROM ledger WHERE player = ? GROUP BY entry"
        return {Entry(entry): amount for entry, amount in self._db.execute(query, (player,))}

    def meters(self, player: int) -> dict[int, int]:
        return dict(self._db.execute("SELECT stake, stars FROM meters WHERE player = ?", (player,)))

    def _book(self, player: int, game: int | None, entry: Entry, amount: int) -> None:
        # A game has at most one line of each kind, so nothing can be paid twice.
        insert = "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT (game, entry) DO NOTHING"
        self._db.execute(insert, (player, game, entry, amount, time.time()))

    def _insert(self, statement: str, *values: object) -> int:
        row = self._db.execute(statement, values).lastrowid
        assert row is not None
        return row
