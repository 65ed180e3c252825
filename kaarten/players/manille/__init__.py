"""Manille's computer players."""

from kaarten.players.manille.beginner import beginner
from kaarten.players.manille.casual import casual
from kaarten.players.strategy import Level, Strategy

STRATEGY = Strategy({Level.BEGINNER: beginner, Level.CASUAL: casual, Level.EXPERT: casual})
