"""Reads and writes the players, their games, the ledger and the star meters."""

import time
import zlib
from pathlib import Path
from typing import NamedTuple

from kaarten.records.reading import read_record
from kaarten.records.record import Record
from kaarten.records.writing import write_record
from kaarten.storage.database import Database
from kaarten.storage.ledger import Booking, Entry, Line


class SavedGame(NamedTuple):
    id: int
    record: Record


class Progress(NamedTuple):
    """A game as it stands after a move."""

    record: Record
    finished: bool
    booking: Booking
    summary: str
    """Derived from the record, so that lists and statistics need not replay it."""


class GameRow(NamedTuple):
    id: int
    slot: str
    played_at: float
    finished: bool
    has_ended: bool
    """Finished, or left for a later game in its slot."""
    counted: bool
    """False after a reset of the statistics."""
    summary: str | None


class Store:
    def __init__(self, folder: Path | None) -> None:
        """Raises UnusableData. Without a folder, nothing is kept."""
        self.database = Database(folder)
        self._read, self._write = self.database.read, self.database.write

    def close(self) -> None:
        self.database.close()

    def players(self) -> dict[int, str]:
        return dict(self._read("SELECT id, name FROM players ORDER BY id"))

    def seated_player(self) -> int | None:
        rows = self._read("SELECT id FROM players ORDER BY seated DESC, id LIMIT 1")
        return rows[0][0] if rows else None

    def seat_player(self, player: int) -> None:
        with self.database.transaction():
            self._write("UPDATE players SET seated = (id = ?)", player)

    def add_player(self, name: str, credits: int) -> int:
        with self.database.transaction():
            player = self._write("INSERT INTO players (name) VALUES (?)", name)
            self._book(player, None, Entry.OPENING, credits)
        return player

    def rename_player(self, player: int, name: str) -> None:
        with self.database.transaction():
            self._write("UPDATE players SET name = ? WHERE id = ?", name, player)

    def remove_player(self, player: int) -> None:
        """With their games and credits."""
        with self.database.transaction():
            self._write("DELETE FROM players WHERE id = ?", player)

    def latest_game(self, player: int, slot: str) -> SavedGame | None:
        [(game,)] = self._read("SELECT max(id) FROM games WHERE player = ? AND slot = ?", player, slot)
        return SavedGame(game, self.record(game)) if game else None

    def record(self, game: int) -> Record:
        [(text,)] = self._read("SELECT record FROM games WHERE id = ?", game)
        return read_record(text, limited=False)

    def games(self, player: int) -> list[GameRow]:
        """In the order in which they were started."""
        has_ended = "finished OR id NOT IN (SELECT max(id) FROM games WHERE player = ? GROUP BY slot)"
        columns = f"id, slot, played_at, finished, {has_ended}, counted, summary"
        rows = self._read(f"SELECT {columns} FROM games WHERE player = ? ORDER BY id", player, player)
        return [GameRow(*row) for row in rows]

    def save_game(self, player: int, slot: str, game: int | None, progress: Progress) -> int:
        """Stores the record and its credits in one transaction. A game without an id is new, and gets one."""
        now, text = time.time(), write_record(progress.record)
        columns = "played_at, finished, summary, checksum, record"
        values = (now, progress.finished, progress.summary, zlib.crc32(text.encode()), text)
        with self.database.transaction():
            if game is None:
                insert = f"INSERT INTO games (player, slot, started_at, {columns}) VALUES (?,?,?,?,?,?,?,?)"
                game = self._write(insert, player, slot, now, *values)
            else:
                update = f"UPDATE games SET ({columns}) = (?,?,?,?,?) WHERE id = ?"
                self._write(update, *values, game, subject=game)
            for entry, amount in progress.booking.amounts.items():
                self._book(player, game, entry, amount)
            for stake, stars in progress.booking.meters.items():
                self._write(
                    "REPLACE INTO meters VALUES (?,?,?)", player, stake, stars, subject=(player, stake)
                )
        return game

    def stop_counting(self, player: int, slot: str) -> None:
        """Takes the games that have ended out of the statistics."""
        with self.database.transaction():
            for game in self.games(player):
                if game.slot == slot and game.has_ended:
                    self._write("UPDATE games SET counted = 0 WHERE id = ? AND counted", game.id)

    def refill(self, player: int, amount: int) -> None:
        with self.database.transaction():
            self._book(player, None, Entry.REFILL, amount)

    def ledger(self, player: int) -> list[Line]:
        """The oldest line first."""
        columns = "booked_at, entry, amount, sum(amount) OVER (ORDER BY id)"
        rows = self._read(f"SELECT {columns} FROM ledger WHERE player = ? ORDER BY id", player)
        return [Line(at, Entry(entry), amount, balance) for at, entry, amount, balance in rows]

    def totals(self, player: int) -> dict[Entry, int]:
        rows = self._read("SELECT entry, sum(amount) FROM ledger WHERE player = ? GROUP BY entry", player)
        return {Entry(entry): amount for entry, amount in rows}

    def meters(self, player: int) -> dict[int, int]:
        return dict(self._read("SELECT stake, stars FROM meters WHERE player = ?", player))

    def _book(self, player: int, game: int | None, entry: Entry, amount: int) -> None:
        # A game has at most one line of each kind, so nothing can be paid twice.
        insert = "INSERT INTO ledger VALUES (NULL,?,?,?,?,?) ON CONFLICT (game, entry) DO NOTHING"
        self._write(insert, player, game, entry, amount, time.time())
