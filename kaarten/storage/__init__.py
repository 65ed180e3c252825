"""SQLite: saved games, the credit ledger and the star meters."""
