"""Klondike's computer players. The search code is loaded only when it is asked to think."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from kaarten.players.klondike.reasons import explain
from kaarten.players.klondike.simple import beginner, casual
from kaarten.players.strategy import Level, Strategy


def _on_demand(module: str, function: str) -> Callable[..., Any]:
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), function)(*arguments)


STRATEGY = Strategy(
    {Level.BEGINNER: beginner, Level.CASUAL: casual, Level.EXPERT: _on_demand("expert", "expert")},
    explain=explain,
    weigh=_on_demand("review", "weigh"),
    open_value=_on_demand("review", "open_value"),
    solve=_on_demand("verdict", "solve"),
)
