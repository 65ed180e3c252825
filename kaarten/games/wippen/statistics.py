"""Wippen: wips and points, and the scoring cards that were dealt."""

from collections.abc import Callable

from kaarten.cards import Card, Rank, Suit
from kaarten.games.tally import OWN_SEAT, Tally
from kaarten.games.wippen.count import TEN_OF_DIAMONDS
from kaarten.games.wippen.state import State

_KINDS: dict[str, Callable[[Card], bool]] = {
    "aces": lambda card: card.rank is Rank.ACE,
    "tens": lambda card: card.rank is Rank.TEN,
    "ten of diamonds": lambda card: card == TEN_OF_DIAMONDS,
    "spades": lambda card: card.suit is Suit.SPADES,
}


def count_deal(state: State, tally: Tally) -> None:
    table = state.table
    if table.to_move is not None:
        return
    points, wips = table.sheet[-1][0], len(table.wips[0])
    tally.sums.update({"points": points, "wips": wips, "wips against": sum(map(len, table.wips[1:]))})
    tally.best("deal", points)
    tally.best("wips", wips)
    hands, pack = [turn.move.card for turn in table.turns if turn.seat == OWN_SEAT], table.rules.pack
    for kind, is_one in _KINDS.items():
        tally.draw(kind, sum(map(is_one, hands)), len(hands), sum(map(is_one, pack)), len(pack))
