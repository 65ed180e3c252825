"""Playing on from a position of the replay: the game's own screen, on a match that is never stored."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from kaarten.play.account import match_of
from kaarten.play.seats import seat_fields, seats_of
from kaarten.records.record import Record
from kaarten.ui.commands import Command, Offer
from kaarten.ui.desk import Desk, DeskScreen
from kaarten.ui.furniture.sidebar import buttons_in
from kaarten.ui.game_ui import ui_for
from kaarten.ui.replay import layout
from kaarten.ui.replay.commands import Ask
from kaarten.ui.replay.opening import open_replay
from kaarten.ui.table.button import Button
from kaarten.ui.table.figures import Align, Label
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.picture import Picture, Place, Thing
from kaarten.ui.words import tr


class Tryout(DeskScreen):
    def __init__(self, desk: Desk, record: Record, replay: DeskScreen) -> None:
        super().__init__(desk)
        self._record, self._replay = record, replay
        self.game_name = record.game.name
        # Of the further fields only the seats are kept: a stake and its bonus stay behind.
        practice = replace(record, further={"mode": "practice", "seats": seat_fields(seats_of(record))})
        self.match = match_of(practice)
        self.inner = ui_for(record.game.name).screen(desk, self.match)

    @property
    def title(self) -> str:
        return self.inner.title

    @property
    def is_thinking(self) -> bool:
        return self.inner.is_thinking

    def picture(self, stage: Any, frame: Frame) -> Picture:
        u, (above, strip) = frame.unit, layout.split(frame, layout.SLIDER_HEIGHT)
        picture = self.inner.picture(stage, above)
        picture.things = list(map(_retitled, picture.things))
        button, text = layout.add_strip(picture, strip, u).cut_right(230 * u, 10 * u)
        remark = tr("You are only trying this out: it does not count, and is not kept.")
        picture.add(Label(text, remark, 18 * u, align=Align.LEFT))
        picture.extend(buttons_in([button], [Offer(tr("Back to the replay"), Ask.LEAVE)], 17 * u))
        return picture

    def menu(self) -> list[Offer]:
        return [*self.inner.menu(), Offer(tr("Back to the replay"), Ask.LEAVE, shortcut="Ctrl+W")]

    def can(self, command: Hashable) -> bool:
        return command is Ask.LEAVE or self.inner.can(command)

    def command(self, command: Hashable) -> None:
        match command:
            case Ask.LEAVE:
                self.table.open(self._replay)
            case Command.NEW_GAME:  # the game's own would end the player's real match
                self.table.open(Tryout(self.desk, self._record, self._replay))
            case Command.REVIEW:
                open_replay(self.desk, self.match.record, -1, True, lambda desk: desk.table.open(self))
            case _:
                self.inner.command(command)

    def stage(self) -> Any:
        return self.inner.stage()

    def enter(self) -> None:
        self.inner.enter()

    def leave(self) -> None:
        self.inner.leave()

    def click(self, place: Place | None) -> None:
        self.inner.click(place)

    def obvious(self, place: Place) -> None:
        self.inner.obvious(place)

    def lifted(self, place: Place) -> Sequence[Place]:
        return self.inner.lifted(place)

    def accepts(self, source: Place, target: Place) -> bool:
        return self.inner.accepts(source, target)

    def drop(self, source: Place, target: Place) -> None:
        self.inner.drop(source, target)

    def key(self, text: str) -> None:
        self.inner.key(text)

    def cancel(self) -> None:
        self.inner.cancel()


def _retitled(thing: Thing) -> Thing:
    is_new_game = isinstance(thing, Button) and thing.command is Command.NEW_GAME
    return replace(thing, text=tr("Try again")) if isinstance(thing, Button) and is_new_game else thing
