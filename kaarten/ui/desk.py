"""What every screen is given to work with, and the base of those screens."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from kaarten.play.account import Account
from kaarten.records.record import Record
from kaarten.ui.commands import Offer
from kaarten.ui.cover import cover_of
from kaarten.ui.preferences import Preferences
from kaarten.ui.table.screen import Screen
from kaarten.ui.table.view import TableView
from kaarten.ui.thinker import Thinker


@dataclass
class Desk:
    table: TableView
    account: Account
    preferences: Preferences
    thinker: Thinker
    window_command: Callable[[Hashable], None]
    """For the commands that are no screen's own: another game, a dialog."""

    @property
    def game_shown(self) -> str | None:
        return self.table.shown.game_name if isinstance(self.table.shown, DeskScreen) else None

    @property
    def record_shown(self) -> Record | None:
        """That of the match on the table, or of the replay."""
        screen = self.table.shown
        return getattr(getattr(screen, "match", screen), "record", None)


class DeskScreen(Screen):
    game_name: str | None = None

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.table = desk.table

    @property
    def title(self) -> str:
        return cover_of(self.game_name).title() if self.game_name else ""

    def menu(self) -> list[Offer]:
        """The screen's own entries in the Game menu."""
        return []

    def command(self, command: Hashable) -> None:
        self.desk.window_command(command)
