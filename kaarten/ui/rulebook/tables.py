"""The tables and figures in the rules. They are worked out by the code that the game itself uses."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QLocale

from kaarten.cards import FULL_PACK, Rank, parse_cards
from kaarten.games.game import Game
from kaarten.games.klondike import wager
from kaarten.games.klondike.bonus import ladder
from kaarten.games.klondike.rules import STAKES, Rules
from kaarten.games.manille.rules import Rules as ManilleRules
from kaarten.games.manille.table import Doubling
from kaarten.games.options import Options
from kaarten.games.wippen.count import Item, count
from kaarten.ui.game_ui import ui_for
from kaarten.ui.manille.count import doubling_name
from kaarten.ui.rulebook.book import Part
from kaarten.ui.words import listed, number, rank_name, tr

Rows = list[list[str]]
"""The first row is the heading."""


def figures(rules: Options) -> dict[str, Any]:
    """What a text may name in a {field}."""
    return {
        **rules.as_mapping(),
        "pack": len(rules.pack),
        "starting": wager.STARTING_CREDITS,
        "refill": wager.REFILL_TO,
        "cash_out": wager.CASH_OUT_ABOVE,
        "per_euro": wager.CREDITS_PER_EURO,
    }


def table_rows(part: Part, game: Game, rules: Options) -> Rows:
    makers: dict[str, Callable[[], Rows]] = {
        "pay": _pay,
        "ladder": lambda: _ladder(part),
        "guesses": _guesses,
        "count": _count,
        "doublings": lambda: _doublings(rules),
        "house rules": lambda: _house_rules(game, rules),
    }
    return makers[part.table]()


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


def _count() -> Rows:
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


def _doublings(rules: Options) -> Rows:
    assert isinstance(rules, ManilleRules)
    in_force = [each for each in Doubling if each is not Doubling.ALL_TRICKS or rules.all_tricks_double]
    return [["", tr("Score")], *([doubling_name(doubling), "×2"] for doubling in in_force)]


def _house_rules(game: Game, rules: Options) -> Rows:
    rows = [[tr("House rule"), tr("In force")]]
    for name, words in ui_for(game.name).option_words().items():
        value = getattr(rules, name)
        if isinstance(value, bool):
            rows.append([words.label, tr("Yes") if value else tr("No")])
        else:
            rows.append([words.label, words.values.get(value, str(value))])
    return rows


def _percent(chance: float) -> str:
    return tr("{percent}%").format(percent=QLocale().toString(100 * chance, "f", 1))
