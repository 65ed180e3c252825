"""The one way into the replay."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kaarten.games.game import Move
from kaarten.play.secrecy import is_in_play
from kaarten.records.record import Record
from kaarten.ui.commands import Command
from kaarten.ui.desk import Desk
from kaarten.ui.replay.commands import Ask
from kaarten.ui.table.frame import Note, Tone
from kaarten.ui.words import tr

if TYPE_CHECKING:
    from kaarten.ui.replay.screen import ReplayScreen


def open_replay(
    desk: Desk, record: Record, deal: int = 0, review: bool = False, back: Hashable = None
) -> "ReplayScreen | None":
    """`deal` counts from 0, or from -1 backward; `back` is the command that leaves the replay.

    A deal that is still being played is left out. If that leaves nothing, the table says so and stays.
    """
    from kaarten.ui.replay.screen import ReplayScreen

    deal %= len(record.deals)
    if is_in_play(desk.account, record.game, record.deals[-1].deck):
        record = replace(record, deals=record.deals[:-1])
    if not record.deals:
        refuse_deal_in_play(desk)
        return None
    screen = ReplayScreen(desk, record, min(deal, len(record.deals) - 1), review, back or Command.HOME)
    desk.table.open(screen)
    return screen


def show_line(desk: Desk, record: Record, moves_kept: int, line: Sequence[Move]) -> None:
    """Plays other moves from a position on, in the replay. The screen that asked stays as it is."""
    asker = desk.table.shown
    shown = record.with_moves((*record.deals[-1].moves[:moves_kept], *line))
    if screen := open_replay(desk, shown, back=lambda desk: desk.table.open(asker)):
        screen.go_to(moves_kept)
        screen.command(Ask.RUN)


def refuse_deal_in_play(desk: Desk) -> None:
    desk.table.say(Note(tr("That deal is still being played. Finish it first."), Tone.REFUSAL))
