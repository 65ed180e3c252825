"""Which cards the picture of an example shows. Its record is replayed, so the rules themselves decide."""

from kaarten.cards import parse_cards
from kaarten.games.game import Game
from kaarten.play.seats import PERSON
from kaarten.records.record import Record
from kaarten.ui.rulebook.book import Part
from kaarten.ui.rulebook.illustrations import Group, illustrations_of


def example_record(part: Part, game: Game) -> Record:
    """Under the house rules that the text is about."""
    assert part.position is not None
    return part.position.record(game, game.rules.from_mapping({**part.when, **part.position.rules}))


def groups_of(part: Part, game: Game) -> list[Group]:
    own = illustrations_of(game.name)
    if part.position is None:
        return own.row_of_cards(parse_cards(part.cards)) if part.cards else []
    view = example_record(part, game).replay().view(PERSON)
    return own.example(view, game.parse_move(part.move) if part.move else None)
