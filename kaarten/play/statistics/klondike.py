"""Klondike: cards home and credits, and the aces and stars that were not buried."""

from kaarten.cards import FULL_PACK, Rank, Suit
from kaarten.games.klondike.rules import STARS
from kaarten.games.klondike.state import start
from kaarten.play.klondike import Staked
from kaarten.play.match import Match
from kaarten.play.statistics.tally import Tally


def count(match: Match, tally: Tally) -> None:
    board = match.view
    tally.sums["cards home"] += board.cards_home
    tally.best("cards home", board.cards_home)
    if not isinstance(match, Staked) or not match.finished:
        return  # a practice deal may have been picked, so it says nothing of luck
    standing = match.standing
    tally.sums.update(
        {"staked": board.rules.stake, "winnings": standing.winnings, "bonus games": bool(standing.bonus)}
    )
    tally.best("winnings", standing.winnings)
    if standing.bonus:
        tally.best("bonus", standing.bonus.prize)

    deck = match.record.deals[0].deck
    buried = {card for column in start(board.rules, deck).hidden.columns for card in column}
    free = set(deck.cards) - buried
    tally.draw("aces", sum(card.rank is Rank.ACE for card in free), len(free), len(Suit), len(FULL_PACK))
    tally.draw("stars", len(deck.stars & free), len(free), STARS, len(FULL_PACK))
