"""Manille's strength and speed: `python -m benchmarks.manille --help`."""
