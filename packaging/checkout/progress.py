"""Reports on standard error, because standard output belongs to `kaarten analyse`."""

import os
import subprocess
import sys
from pathlib import Path


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path | None = None, **variables: str) -> None:
    """Leaves standard input alone too: it may hold records for the program that follows."""
    environment = os.environ | variables
    subprocess.run(command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
