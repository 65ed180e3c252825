"""The ways into the rules."""

from kaarten.games.game import Refusal
from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk


def rules_offers() -> list[Offer]:
    return []


def show_rule(desk: Desk, why: Refusal) -> None:
    """Opens the rules at the one behind a refusal."""
