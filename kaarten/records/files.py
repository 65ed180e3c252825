"""Finds the records in a file or a stream."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


def texts_in_stream(stream: BinaryIO) -> Iterator[str]:
    """One record a line, each as soon as its line is there."""
    lines = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace")
    return (line for line in lines if line.strip())


def texts_in_file(path: Path) -> Iterator[str]:
    """One record a line, or one record spread over several."""
    with path.open("rb") as stream:
        lines = list(texts_in_stream(stream))
    try:
        json.loads(whole := "".join(lines))
    except (ValueError, RecursionError):
        return iter(lines)
    return iter([whole])
