"""Wippen's computer players."""

from kaarten.players.strategy import Level, Strategy, on_first_use
from kaarten.players.wippen import beginner, casual, explain

STRATEGY = Strategy(
    players={
        Level.BEGINNER: beginner.beginner,
        Level.CASUAL: casual.casual,
        Level.EXPERT: on_first_use(__name__, "expert", "expert"),
    },
    explain=explain.explain,
    weigh=on_first_use(__name__, "review", "weigh"),
    open_value=on_first_use(__name__, "review", "open_value"),
)
