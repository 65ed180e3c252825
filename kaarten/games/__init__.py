"""The rules: plain, immutable, with no Qt, no I/O and no randomness of their own."""
