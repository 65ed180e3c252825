"""A match in progress: whose turn it is, undo, and storing each move. No Qt."""
