"""Klondike's computer players. The search code is loaded only when it is asked to think."""

from kaarten.players.klondike.simple import beginner, casual
from kaarten.players.strategy import Level, Strategy, on_first_use

STRATEGY = Strategy(
    {
        Level.BEGINNER: beginner,
        Level.CASUAL: casual,
        Level.EXPERT: on_first_use(__name__, "expert", "expert"),
    },
    explain=on_first_use(__name__, "reasons", "explain"),
    weigh=on_first_use(__name__, "review", "weigh"),
    open_value=on_first_use(__name__, "review", "open_value"),
    solve=on_first_use(__name__, "verdict", "solve"),
)
