"""Orca ignores announcements before version 45; Debian 12 has 43, and Ubuntu 22.04 has 42."""

import re
import subprocess
from functools import cache

_FIRST_THAT_LISTENS = 45


@cache
def ignores_announcements() -> bool:
    """False without Orca."""
    try:
        version = subprocess.run(["orca", "--version"], capture_output=True, timeout=3).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    major = re.search(rb"\d+", version)
    return major is not None and int(major[0]) < _FIRST_THAT_LISTENS
