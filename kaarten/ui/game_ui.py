"""What the window needs of each game. Each game's `parts.py` defines one `UI`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk, DeskScreen
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.picture import Picture


class OptionWords(NamedTuple):
    label: str
    explanation: str
    values: Mapping[Any, str] = {}
    """Names for those values that are not plain numbers."""


class Controls(NamedTuple):
    """What a layout shows besides the position."""

    names: tuple[str, ...] = ()
    playing: bool = False
    """False when the position is only looked at: then there are no buttons and no questions."""
    can_undo: bool = False
    can_redo: bool = False
    can_hint: bool = False
    hint: Any = None
    """The move to point out."""
    deal_number: int | None = None
    buttons: Sequence[Sequence[Offer]] | None = None
    """Rows of buttons for the sidebar, instead of the game's own."""
    memory_aid: bool = False


class GameUi(NamedTuple):
    open: Callable[[Desk], DeskScreen]
    """The player's open game, or the way to start one."""
    screen: Callable[[Desk, Any], DeskScreen]
    """Plays any match of this game, stored or not; for Klondike, a Practice."""
    still: Callable[[Any, Frame, Controls], Picture]
    """Any view, open or not, at rest."""
    option_words: Callable[[], Mapping[str, OptionWords]]
    refusal_words: Callable[[Any], str]
    move_words: Callable[[Any], str]
    """A move as a short phrase, for a hint or a list of moves."""
    keys: Callable[[], list[tuple[str, str]]]
    """Its own keys, each with what it does."""


def ui_for(game: str) -> GameUi:
    ui: GameUi = import_module(f"kaarten.ui.{game}.parts").UI
    return ui
