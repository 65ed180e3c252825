"""The tables of the saved data."""

import sqlite3

MIGRATIONS = (
    """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        slot TEXT NOT NULL,
        record TEXT NOT NULL,
        finished INTEGER NOT NULL,
        started_at REAL NOT NULL,
        played_at REAL NOT NULL
    );
    CREATE INDEX games_by_slot ON games (player, slot);
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        game INTEGER REFERENCES games,
        entry TEXT NOT NULL,
        amount INTEGER NOT NULL,
        booked_at REAL NOT NULL,
        UNIQUE (game, entry)
    );
    CREATE INDEX ledger_by_player ON ledger (player, entry, amount);
    CREATE TABLE meters (
        player INTEGER NOT NULL REFERENCES players,
        stake INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (player, stake)
    );
    """,
)
"""Script N brings the data from version N to version N + 1. A released script never changes."""


def migrate(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for reached, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {reached}; COMMIT;")
