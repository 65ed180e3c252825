"""The list of games. Each has a folder of its name under games/, players/ and ui/."""

from kaarten.games import klondike, manille, wippen
from kaarten.games.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (klondike.GAME, wippen.GAME, manille.GAME)}
