"""A game is its rules, its decks and its moves: the record, read, written and replayed."""
