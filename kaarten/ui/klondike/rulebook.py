"""The pictures and tables in Klondike's rules, worked out by the code that the game itself uses."""

from PySide6.QtCore import QLocale

from kaarten.cards import FULL_PACK, Card, Rank
from kaarten.games.klondike import wager
from kaarten.games.klondike.bonus import ladder
from kaarten.games.klondike.moves import Shift
from kaarten.games.klondike.rules import STAKES, Rules
from kaarten.games.klondike.view import View
from kaarten.ui.rulebook.book import Part
from kaarten.ui.rulebook.illustrations import Group, Illustrations, Rows
from kaarten.ui.words import listed, number, rank_name, tr


def _shift(view: View, move: Shift) -> list[Group]:
    lifted = view.lifted_with(move.card)
    if move.column is None:
        home = tuple(Card(Rank(rank + 1), move.card.suit) for rank in range(view.foundations[move.card.suit]))
        target = Group(tr("Foundation"), home, overlapping=True)
    else:
        target = Group(tr("Column"), view.columns[move.column].run, overlapping=True)
    return [target, Group(tr("Your move"), lifted, lifted, overlapping=True)]


def _pay() -> Rows:
    return [
        [tr("Stake"), tr("Per card"), tr("Per star card"), tr("Top bonus prize")],
        *(
            [*map(number, (rules.stake, rules.per_card, rules.per_star_card, ladder(rules)[-1]))]
            for rules in map(Rules, STAKES)
        ),
    ]


def _ladder(part: Part) -> Rows:
    prizes = zip(*(ladder(Rules(stake)) for stake in STAKES), strict=True)
    return [
        [tr("Right guesses"), *(tr("Stake {stake}").format(stake=stake) for stake in STAKES), tr("Chance")],
        *(
            [number(rung), *map(number, row), _percent(chance)]
            for rung, (row, chance) in enumerate(zip(prizes, part.chances, strict=True))
        ),
    ]


def _guesses() -> Rows:
    rows = [[tr("First card"), tr("Chance")]]
    for rank in (rank for rank in Rank if rank <= Rank.SEVEN):
        mirror = Rank(Rank.KING + 1 - rank)
        higher = sum(card.rank > rank for card in FULL_PACK)
        rows.append([listed(map(rank_name, sorted({rank, mirror}))), _percent(higher / (len(FULL_PACK) - 1))])
    return rows


def _percent(chance: float) -> str:
    return tr("{percent}%").format(percent=QLocale().toString(100 * chance, "f", 1))


RULEBOOK = Illustrations(
    example=_shift,
    tables={
        "pay": lambda part, rules: _pay(),
        "ladder": lambda part, rules: _ladder(part),
        "guesses": lambda part, rules: _guesses(),
    },
    figures={
        "starting": wager.STARTING_CREDITS,
        "refill": wager.REFILL_TO,
        "cash_out": wager.CASH_OUT_ABOVE,
        "per_euro": wager.CREDITS_PER_EURO,
    },
)
