"""The slow checks of every way to install Kaarten. They may use only Python's standard library."""
