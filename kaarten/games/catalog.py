"""The list of games. Each has a folder of its name under games/, players/ and ui/."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from kaarten.games.game import Game

_NAMES = ("klondike", "wippen", "manille")


class _Catalog(Mapping[str, Game]):
    """Loads a game's rules when they are first asked for, which keeps the launch short."""

    def __getitem__(self, name: str) -> Game:
        if name not in _NAMES:
            raise KeyError(name)
        game: Game = import_module(f"kaarten.games.{name}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


GAMES: Mapping[str, Game] = _Catalog()


@cache
def optional_module(layer: str, game: str, name: str) -> ModuleType | None:
    """A module that a game's folder may have. It too is loaded only now."""
    path = f"kaarten.{layer}.{game}.{name}"
    return import_module(path) if find_spec(path) else None
