"""Which cards the picture of an example shows. Its record is replayed, so the rules themselves decide."""

from typing import NamedTuple

from kaarten.cards import Card, Cards, Rank, parse_cards
from kaarten.games.game import Game
from kaarten.games.klondike.moves import Shift
from kaarten.games.klondike.view import View as KlondikeView
from kaarten.games.manille.rules import points
from kaarten.games.manille.view import View as ManilleView
from kaarten.games.wippen.moves import Move as WippenMove
from kaarten.games.wippen.view import View as WippenView
from kaarten.play.seats import PERSON
from kaarten.records.record import Record
from kaarten.ui.manille.seating import sorted_hand
from kaarten.ui.rulebook.book import Part
from kaarten.ui.words import number, rank_name, tr


class Group(NamedTuple):
    caption: str
    cards: Cards
    marked: Cards = ()
    dimmed: Cards = ()
    overlapping: bool = False


def example_record(part: Part, game: Game) -> Record:
    """Under the house rules that the text is about."""
    assert part.position is not None
    return part.position.record(game, game.rules.from_mapping({**part.when, **part.position.rules}))


def groups_of(part: Part, game: Game) -> list[Group]:
    if part.position is None:
        cards = parse_cards(part.cards)
        if game.name == "manille":
            return [Group(number(points(card)), (card,)) for card in cards]
        return [Group("", cards)] if cards else []
    view = example_record(part, game).replay().view(PERSON)
    move = game.parse_move(part.move) if part.move else None
    match view, move:
        case ManilleView() as manille, None:
            return _trick(manille)
        case WippenView() as wippen, WippenMove() as play:
            return _play(wippen, play)
        case KlondikeView() as klondike, Shift() as shift:
            return _shift(klondike, shift)
    raise ValueError(f"the example can't be pictured: {part.text!r}")


def _trick(view: ManilleView) -> list[Group]:
    trick = view.table.trick
    assert trick is not None
    refused = tuple(card for card in view.hand if view.refusal(card))
    return [
        Group(tr("The trick"), trick.cards, (trick.winning_card,), overlapping=True),
        Group(tr("Your hand"), sorted_hand(view.hand, view.hand), dimmed=refused, overlapping=True),
    ]


def _play(view: WippenView, move: WippenMove) -> list[Group]:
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


def _shift(view: KlondikeView, move: Shift) -> list[Group]:
    lifted = view.lifted_with(move.card)
    if move.column is None:
        home = tuple(Card(Rank(rank + 1), move.card.suit) for rank in range(view.foundations[move.card.suit]))
        target = Group(tr("Foundation"), home, overlapping=True)
    else:
        target = Group(tr("Column"), view.columns[move.column].run, overlapping=True)
    return [target, Group(tr("Your move"), lifted, lifted, overlapping=True)]
