"""What ./play and ./test do to a fresh checkout. It may use only Python's standard library."""
