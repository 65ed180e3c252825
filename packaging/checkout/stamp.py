"""Remembers what a step was last done from. It goes by contents: git and tar don't keep files' times."""

import hashlib
import json
from pathlib import Path


class Stamp:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._path.read_bytes()))
        except (OSError, ValueError):
            return {}

    def write(self, facts: dict[str, str]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(json.dumps(facts, indent=1), encoding="utf-8")


def digest(*parts: Path | str) -> str:
    contents = (part.read_bytes() if isinstance(part, Path) else part.encode() for part in parts)
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:20]
