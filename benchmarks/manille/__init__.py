"""Manille's duels, its solver and its peers: `python -m benchmarks.manille --help`."""
