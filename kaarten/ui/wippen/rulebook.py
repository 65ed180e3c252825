"""The pictures and tables in Wippen's rules, worked out by the code that the game itself uses."""

from kaarten.cards import parse_cards
from kaarten.games.wippen.count import Item, count
from kaarten.games.wippen.moves import Move
from kaarten.games.wippen.rules import Rules
from kaarten.games.wippen.view import View
from kaarten.ui.rulebook.book import Part
from kaarten.ui.rulebook.illustrations import Group, Illustrations, Rows
from kaarten.ui.words import number, rank_name, tr


def _play(view: View, move: Move) -> list[Group]:
    builds = [
        Group(
            tr("Build of {value}").format(value=rank_name(build.value)),
            build.cards,
            build.cards if build.value in move.builds else (),
            overlapping=True,
        )
        for build in view.table.builds
    ]
    return [
        Group(tr("Your hand"), view.hand, (move.card,), overlapping=True),
        Group(tr("The table"), view.table.loose, move.loose, overlapping=bool(builds)),
        *builds,
    ]


def _count(part: Part, rules: Rules) -> Rows:
    """Each line is the count of a pile that holds just one such card, against an empty pile."""
    samples = {
        Item.WIPS: (tr("Each wip"), "3C"),
        Item.TEN_OF_DIAMONDS: (tr("10 of diamonds"), "TD"),
        Item.TWO_OF_SPADES: (tr("2 of spades"), "2S"),
        Item.ACES: (tr("Each ace"), "AC"),
        Item.MOST_CARDS: (tr("Most cards"), "3C"),
        Item.MOST_SPADES: (tr("Most spades"), "3S"),
    }
    rows = [["", tr("Points")]]
    for item, (label, card) in samples.items():
        piles = (parse_cards(card), ())
        rows += [[label, number(line.points[0])] for line in count(piles, piles) if line.item is item]
    return rows


RULEBOOK = Illustrations(example=_play, tables={"count": _count})
