"""Builds the installers, both on Linux. It may use only Python's standard library."""
