"""Wippen's computer players. The search code is loaded only when it is first asked for."""

from random import Random

from kaarten.games.wippen.moves import Move
from kaarten.games.wippen.view import View
from kaarten.players.strategy import Estimate, Level, Strategy
from kaarten.players.wippen import beginner, casual, explain


def _expert(view: View, rng: Random) -> Move:
    from kaarten.players.wippen.expert import expert

    return expert(view, rng)


def _weigh(view: View, made: Move, rng: Random) -> list[Estimate]:
    from kaarten.players.wippen.review import weigh

    return weigh(view, made, rng)


def _open_value(view: View) -> float | None:
    from kaarten.players.wippen.review import open_value

    return open_value(view)


STRATEGY = Strategy(
    {Level.BEGINNER: beginner.beginner, Level.CASUAL: casual.casual, Level.EXPERT: _expert},
    explain.explain,
    _weigh,
    _open_value,
)
