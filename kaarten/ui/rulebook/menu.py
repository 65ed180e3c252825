"""The ways into the rules."""

from kaarten.games.catalog import GAMES
from kaarten.games.game import Refusal
from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk
from kaarten.ui.words import tr


def rules_offers() -> list[Offer]:
    return [Offer(tr("&Rules"), open_rules, shortcut="F1")]


def show_rule(desk: Desk, why: Refusal) -> None:
    """Opens the rules at the one behind a refusal."""
    open_rules(desk, why)


def open_rules(desk: Desk, why: Refusal | None = None) -> None:
    from kaarten.ui.rulebook.book import section_behind
    from kaarten.ui.rulebook.dialog import RulesDialog

    game = desk.game_shown or next(iter(GAMES))
    shown = (dialog for dialog in desk.table.window().findChildren(RulesDialog) if dialog.isVisible())
    dialog = next(shown, None) or RulesDialog(desk)
    dialog.turn_to(game, section_behind(game, why) if why else 0)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
