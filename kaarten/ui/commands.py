"""What menus and buttons ask for, in any game."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from kaarten.games.game import Refusal


class Command(Enum):
    HOME = auto()
    SETTINGS = auto()
    NEW_GAME = auto()
    NEXT_DEAL = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class OpenGame:
    name: str


@dataclass(frozen=True)
class ShowRule:
    why: Refusal


class Offer(NamedTuple):
    """A command as a button or a menu shows it. A command that is a function is called with the desk."""

    text: str
    command: Hashable
    enabled: bool = True
    primary: bool = False
    shortcut: str = ""
