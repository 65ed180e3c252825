"""The pictures and tables in Manille's rules, worked out by the code that the game itself uses."""

from kaarten.games.manille.rules import Rules, points
from kaarten.games.manille.table import Doubling
from kaarten.games.manille.view import View
from kaarten.ui.manille.count import doubling_name
from kaarten.ui.manille.seating import sorted_hand
from kaarten.ui.rulebook.book import Part
from kaarten.ui.rulebook.illustrations import Group, Illustrations, Rows
from kaarten.ui.words import number, tr


def _trick(view: View, move: None) -> list[Group]:
    trick = view.table.trick
    assert trick is not None
    refused = tuple(card for card in view.hand if view.refusal(card))
    return [
        Group(tr("The trick"), trick.cards, (trick.winning_card,), overlapping=True),
        Group(tr("Your hand"), sorted_hand(view.hand, view.hand), dimmed=refused, overlapping=True),
    ]


def _doublings(part: Part, rules: Rules) -> Rows:
    in_force = [each for each in Doubling if each is not Doubling.ALL_TRICKS or rules.all_tricks_double]
    return [["", tr("Score")], *([doubling_name(doubling), "×2"] for doubling in in_force)]


RULEBOOK = Illustrations(
    example=_trick,
    row_of_cards=lambda cards: [Group(number(points(card)), (card,)) for card in cards],
    tables={"doublings": _doublings},
)
