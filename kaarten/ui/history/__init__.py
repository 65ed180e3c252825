"""Players, credits, statistics and past games."""
