"""Wippen in machine words. Each module's .pxd gives its C types; the .py also runs as it is."""
