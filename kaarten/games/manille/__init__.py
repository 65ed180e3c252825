"""Manille, the Flemish partnership trick game."""

from kaarten.games.game import Game
from kaarten.games.manille.moves import parse_move
from kaarten.games.manille.rules import Rules
from kaarten.games.manille.state import dealing_order, start

GAME = Game("manille", Rules, start, parse_move, lambda rules, dealer: dealing_order(dealer))
