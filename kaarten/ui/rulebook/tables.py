"""The tables and figures in the rules. They are worked out by the code that the game itself uses."""

from typing import Any

from kaarten.games.game import Game
from kaarten.games.options import Options
from kaarten.ui.game_ui import ui_for
from kaarten.ui.rulebook.book import HOUSE_RULES, Part
from kaarten.ui.rulebook.illustrations import Rows, illustrations_of
from kaarten.ui.words import tr


def figures(game: Game, rules: Options) -> dict[str, Any]:
    """What a text may name in a {field}."""
    return {**rules.as_mapping(), "pack": len(rules.pack), **illustrations_of(game.name).figures}


def table_rows(part: Part, game: Game, rules: Options) -> Rows:
    if part.table == HOUSE_RULES:
        return _house_rules(game, rules)
    return illustrations_of(game.name).tables[part.table](part, rules)


def _house_rules(game: Game, rules: Options) -> Rows:
    rows = [[tr("House rule"), tr("In force")]]
    for name, words in ui_for(game.name).option_words().items():
        value = getattr(rules, name)
        if isinstance(value, bool):
            rows.append([words.label, tr("Yes") if value else tr("No")])
        else:
            rows.append([words.label, words.values.get(value, str(value))])
    return rows
