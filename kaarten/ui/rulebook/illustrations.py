"""What the rules' pages ask of a game. Its folder may have a rulebook.py that defines one `RULEBOOK`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kaarten.cards import Cards
from kaarten.games.catalog import optional_module
from kaarten.ui.rulebook.book import Part

Rows = list[list[str]]
"""The first row is the heading."""


class Group(NamedTuple):
    caption: str
    cards: Cards
    marked: Cards = ()
    dimmed: Cards = ()
    overlapping: bool = False


class Illustrations(NamedTuple):
    example: Callable[[Any, Any], list[Group]] = lambda view, move: []
    """From the view of a set position, and the move that the text is about, if it names one."""
    row_of_cards: Callable[[Cards], list[Group]] = lambda cards: [Group("", cards)]
    tables: Mapping[str, Callable[[Part, Any], Rows]] = {}
    """By name; each gets the house rules in force."""
    figures: Mapping[str, int] = {}
    """What a text may name in a {field}, besides the house rules and the size of the pack."""


def illustrations_of(game: str) -> Illustrations:
    module = optional_module("ui", game, "rulebook")
    return module.RULEBOOK if module else Illustrations()
