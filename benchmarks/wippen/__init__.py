"""Wippen's duels, and the reach of its solver: `python -m benchmarks.wippen --help`."""
