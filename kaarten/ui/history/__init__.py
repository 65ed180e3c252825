"""Players, credits, statistics and past games, and what the window says when saving goes wrong."""
