"""Manille, the Flemish partnership trick game."""

from kaarten.games.game import Game
from kaarten.games.manille.moves import parse_move
from kaarten.games.manille.rules import Rules
from kaarten.games.manille.state import start

GAME = Game("manille", Rules, start, parse_move)
