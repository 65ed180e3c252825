"""The window's speed and memory: `python -m benchmarks.table --help`."""
