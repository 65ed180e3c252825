"""What a human partner expects: a card that breaks a habit must gain enough to be worth it."""

from collections.abc import Sequence
from random import Random

from kaarten.cards import Card, Rank
from kaarten.games.manille.moves import Move
from kaarten.games.manille.rules import points, strength
from kaarten.games.manille.view import View
from kaarten.players.manille.cardplay import equal_choice
from kaarten.players.manille.casual import casual
from kaarten.players.manille.knowledge import Knowledge

# In card points.
UNUSUAL = 0.08
FEEDING_A_POINT = 0.12
RISKING_A_POINT = 0.02
GAMBLE = 1.0


def costs_of(cards: Sequence[Card], view: View) -> dict[Move, float]:
    """Leaves out an ace or a ten that would be thrown to an opponent while a blank is at hand."""
    trick, known = view.table.trick, Knowledge.of(view)
    usual = casual(view, Random(0))
    assert trick is not None and isinstance(usual, Card)
    has_blank = any(points(card) == 0 for card in cards)
    costs: dict[Move, float] = {}
    for card in cards:
        after = trick.after(card)
        cost = UNUSUAL * (card != equal_choice(usual, cards)) + strength(card) / 1000
        if after.winner in known.opponents:
            if has_blank and card.rank in (Rank.ACE, Rank.TEN):
                if not known.partner_may_win(after):
                    continue
                cost += GAMBLE
            cost += FEEDING_A_POINT * points(card)
        elif not known.is_likely(after):
            cost += RISKING_A_POINT * points(card)
        costs[card] = cost
    return costs
