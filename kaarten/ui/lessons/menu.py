"""The ways into the lessons."""

from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk


def lesson_offers() -> list[Offer]:
    return []


def greet(desk: Desk, game: str) -> None:
    """A game has just been opened. On the first visit, its lessons are offered."""
