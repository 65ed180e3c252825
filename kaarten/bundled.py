"""The files that come with the program: its deck, sounds, translations, texts and models."""

from functools import cache
from importlib import import_module
from pathlib import Path


def resource(name: str) -> Path:
    """Always a real file or folder, since Qt opens some of them itself."""
    return _folder() / name


@cache
def _folder() -> Path:
    return Path(import_module("kaarten.resources").__path__[0])
