"""The expert: the judge picks a few options, and play-outs on sampled deals choose among them."""

from random import Random
from statistics import fmean

from kaarten.games.klondike.moves import Move
from kaarten.games.klondike.view import View
from kaarten.players.klondike.outlook import Outlook
from kaarten.search.klondike.playout import COMPILED

MARGIN = 1.0
MOST_OPTIONS = 4
HORIZON = 8
SAMPLES = 200


def expert(view: View, rng: Random) -> Move:
    """It leaves `rng` alone: on other samples it might change its mind halfway through a plan, and loop."""
    outlook = Outlook(view)
    options = outlook.options(MARGIN, MOST_OPTIONS)
    if len(options) > 1 and COMPILED and view.unseen:
        samples = Random(view.unseen)
        seeds = [samples.getrandbits(31) for _ in range(SAMPLES)]
        means = list(map(fmean, outlook.results(options, seeds, HORIZON)))
        return outlook.first_move(options[means.index(max(means))])
    return outlook.first_move(options[0])
