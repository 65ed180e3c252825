"""SQLite: players, saved games, the credit ledger and the star meters."""
