"""Wippen's computer players."""

from kaarten.players.strategy import Level, Strategy
from kaarten.players.wippen.beginner import beginner
from kaarten.players.wippen.casual import casual

STRATEGY = Strategy({Level.BEGINNER: beginner, Level.CASUAL: casual, Level.EXPERT: casual})
