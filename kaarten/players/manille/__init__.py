"""Manille's computer players. The window imports this too, so the search code loads only when it is used."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from kaarten.players.manille.beginner import beginner
from kaarten.players.manille.casual import casual
from kaarten.players.manille.explain import explain
from kaarten.players.strategy import Level, Strategy


def _on_first_use(module: str, function: str) -> Callable[..., Any]:
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), function)(*arguments)


STRATEGY = Strategy(
    players={Level.BEGINNER: beginner, Level.CASUAL: casual, Level.EXPERT: _on_first_use("expert", "expert")},
    explain=explain,
    weigh=_on_first_use("expert", "weigh"),
    open_value=_on_first_use("open_hands", "open_value"),
    solve=_on_first_use("open_hands", "solve"),
)
