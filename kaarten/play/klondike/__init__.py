"""What Klondike has besides a plain match: games for credits, and practice with a solver at hand."""
