"""Klondike's computer players. The search code is loaded only when it is asked to think."""

from kaarten.players.klondike.simple import beginner, casual
from kaarten.players.strategy import Level, Strategy

STRATEGY = Strategy({Level.BEGINNER: beginner, Level.CASUAL: casual, Level.EXPERT: casual})
