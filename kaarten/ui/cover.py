"""How a game presents itself before it is opened. It loads none of the game, which keeps the launch short."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from kaarten.cards import Cards


class Cover(NamedTuple):
    title: Callable[[], str]
    blurb: Callable[[], str]
    emblem: Cards
    """The cards that stand for it on the home screen."""


def cover_of(game: str) -> Cover:
    cover: Cover = import_module(f"kaarten.ui.{game}").COVER
    return cover
