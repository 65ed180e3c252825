"""What the table asks of whatever it shows: where things lie, and what each gesture means."""

from collections.abc import Hashable, Sequence
from typing import Any

from kaarten.ui.table.frame import Frame
from kaarten.ui.table.picture import Picture, Place


class Screen:
    """Gestures arrive only while the table shows the last beat, so their places are the present ones."""

    @property
    def title(self) -> str:
        return ""

    @property
    def is_thinking(self) -> bool:
        return False

    def stage(self) -> Any:
        """The present position, at rest."""
        return None

    def picture(self, stage: Any, frame: Frame) -> Picture:
        return Picture()

    def enter(self) -> None:
        """The table has begun to show this screen."""

    def leave(self) -> None:
        """The table is about to show another."""

    def click(self, place: Place | None) -> None:
        """On a card, a pile or the bare cloth."""

    def obvious(self, place: Place) -> None:
        """A double click, a right click or Enter."""

    def lifted(self, place: Place) -> Sequence[Place]:
        """The cards that a drag from there picks up."""
        return ()

    def accepts(self, source: Place, target: Place) -> bool:
        return False

    def drop(self, source: Place, target: Place) -> None:
        """Also on a target that does not accept the card, so that the screen can say why."""

    def can(self, command: Hashable) -> bool:
        """Whether a menu's command applies now."""
        return False

    def command(self, command: Hashable) -> None:
        """From a button or a menu."""

    def key(self, text: str) -> None:
        """A letter or a digit was typed."""

    def cancel(self) -> None:
        """Escape."""
