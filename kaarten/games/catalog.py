"""The list of games. Each has a folder of its name under games/, players/ and ui/."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from kaarten.games import klondike, manille, wippen
from kaarten.games.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (klondike.GAME, wippen.GAME, manille.GAME)}


@cache
def optional_module(layer: str, game: str, name: str) -> ModuleType | None:
    """A module that a game's folder may have. It is loaded only now, which keeps the launch short."""
    path = f"kaarten.{layer}.{game}.{name}"
    return import_module(path) if find_spec(path) else None
