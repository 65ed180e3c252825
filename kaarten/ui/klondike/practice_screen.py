"""Klondike for practice: any deal, with undo, redo and restart, and the solver on request."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from kaarten.games.klondike import GAME
from kaarten.games.klondike.view import View
from kaarten.play.klondike.matches import Practice
from kaarten.play.klondike.winnable import Grade, grade_of
from kaarten.play.secrecy import is_in_play
from kaarten.ui.commands import Command, Offer, OpenGame
from kaarten.ui.desk import Desk
from kaarten.ui.klondike.board_screen import BoardScreen
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.klondike.layout import Stage
from kaarten.ui.klondike.practice_deals import next_winnable, todays_deal
from kaarten.ui.klondike.practice_layout import Sign, practice_picture, sign_words
from kaarten.ui.replay.opening import refuse_deal_in_play, show_line
from kaarten.ui.table.beats import Beat
from kaarten.ui.table.frame import Frame, Note, Tone
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr

if TYPE_CHECKING:
    from kaarten.play.klondike.prospects import LastChance
    from kaarten.ui.klondike.practice_solver import Adviser

_SIGN_IS_ON = "klondike/winnable_sign"


def deal_practice(desk: Desk, number: int | None = None) -> None:
    if number is not None and is_in_play(desk.account, GAME, GAME.deck(GAME.rules(), number)):
        refuse_deal_in_play(desk)
        return
    desk.preferences.klondike_practice = True
    PracticeScreen(desk, desk.account.start_practice(number)).open_with_deal()


class PracticeScreen(BoardScreen[Practice]):
    def __init__(self, desk: Desk, match: Practice) -> None:
        super().__init__(desk, match)
        self._chooses_deal = False
        self._announced = Sign.OFF

    @property
    def sign(self) -> Sign:
        return self._adviser.sign if self.desk.preferences.flag(_SIGN_IS_ON) else Sign.OFF

    @property
    def is_open_for_moves(self) -> bool:
        return super().is_open_for_moves and not self._chooses_deal

    @property
    def hint_view(self) -> View:
        """The table shows no stars here, so a hint must not speak of them."""
        return replace(self.view, stars=frozenset(), stars_played=frozenset(), star_count=0)

    def picture(self, stage: Stage, frame: Frame) -> Picture:
        return practice_picture(stage, frame, self.controls, self.showing, self.sign, self._chooses_deal)

    def enter(self) -> None:
        super().enter()
        self._keep_sign_true()

    def show(self, beats: list[Beat]) -> None:
        super().show(beats)
        self._keep_sign_true()

    def point_out(self, move: Hashable) -> None:
        super().point_out(move)
        self._keep_sign_true()

    def forget_choices(self) -> None:
        super().forget_choices()
        self._chooses_deal = False

    def menu(self) -> list[Offer]:
        return [
            Offer(tr("Deal of the da&y"), Ask.DEAL_OF_THE_DAY),
            Offer(tr("Deal &by number…"), Ask.BY_NUMBER, shortcut="Ctrl+D"),
            Offer(tr("Res&tart this deal"), Ask.RESTART, shortcut="Ctrl+R"),
            Offer(tr("Can it be &won?"), Ask.SIGN, shortcut="S"),
            Offer(tr("Next winning &move"), Ask.WINNING_MOVE, shortcut="N"),
            Offer(tr("Play for &credits"), Ask.FOR_CREDITS, shortcut="Ctrl+P"),
        ]

    def can(self, command: Hashable) -> bool:
        match command:
            case Ask.RESTART:
                return self.match.can_undo
            case Ask.WINNING_MOVE | Ask.SHOW_ME:
                return self.sign is Sign.WINNABLE and self.is_open_for_moves
            case Ask.DEAL_OF_THE_DAY | Ask.BY_NUMBER | Ask.SIGN | Ask.FOR_CREDITS:
                return True
        return super().can(command)

    def command(self, command: Hashable) -> None:
        match command:
            case Command.NEW_GAME:
                self.forget_choices()
                self._chooses_deal = True
                self.table.say(None)
                self.table.announced.emit(tr("Choose a deal"))
            case Ask.PLAY_ON:
                self.cancel()
            case Ask.NEXT_PRACTICE:
                self.command(grade_of(self.match.record.deals[0].number) or Ask.ANY_DEAL)
            case Ask.ANY_DEAL:
                deal_practice(self.desk)
            case Ask.WINNABLE_DEAL:
                self.command(Grade.EASY)
            case Grade():
                deal_practice(self.desk, next_winnable(self.desk.preferences, command))
            case Ask.DEAL_OF_THE_DAY:
                deal_practice(self.desk, todays_deal())
            case Ask.BY_NUMBER:
                self._ask_number()
            case Ask.RESTART:
                self._go_back_to(0, tr("Back at the start of the same deal."))
            case Ask.SIGN:
                self.desk.preferences.store(_SIGN_IS_ON, self.sign is Sign.OFF)
                self.desk.thinker.cancel()
                self._announced = Sign.OFF
                self._keep_sign_true()
                self.table.say(None)
            case Ask.WINNING_MOVE | Ask.SHOW_ME:
                self._give_away(command)
            case Ask.LAST_WINNABLE:
                self._adviser.look_back(self._last_chance_came)
                self.table.say(Note(tr("Thinking…")))
            case Command.HINT if self.sign is Sign.THINKING:
                self.desk.thinker.cancel()  # the hint goes first
                super().command(command)
            case Command.REVIEW if not self.match.finished:
                self.match.note_hint()  # it can show the hidden cards
                super().command(command)
            case Ask.FOR_CREDITS:
                self.desk.preferences.klondike_practice = False
                super().command(OpenGame(GAME.name))
            case _:
                super().command(command)

    @cached_property
    def _adviser(self) -> Adviser:
        from kaarten.ui.klondike.practice_solver import Adviser

        return Adviser(self.match, self.desk.thinker)

    def _ask_number(self) -> None:
        from kaarten.ui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self.match.record.deals[0].number, self.table)
        dialog.chosen.connect(lambda number: deal_practice(self.desk, int(number)))
        dialog.open()

    def _go_back_to(self, moves_kept: int, remark: str) -> None:
        self.match.go_back_to(moves_kept)
        self.forget_choices()
        self.show([Beat(self.stage(), note=Note(remark), own=True)])

    def _keep_sign_true(self) -> None:
        if self.sign is not Sign.OFF and not self.view.cleared:
            self._adviser.solve(self._verdict_came)

    def _verdict_came(self) -> None:
        if not self.match.record.further.get("hints"):
            self.match.note_hint()
        if self.sign is not self._announced:
            self._announced = self.sign
            self.table.announced.emit(sign_words(self.sign))
        self.table.refresh()

    def _give_away(self, ask: Ask) -> None:
        if not self.can(ask):
            return
        line = self._adviser.winning_line
        self.match.note_hint()
        if ask is Ask.SHOW_ME:
            show_line(self.desk, self.match.record, len(self.match.moves), line)
        else:
            self.point_out(line[0])
            text = tr("On the way to a win: {move}").format(move=self.ui.move_words(line[0]))
            self.table.say(Note(text, Tone.HINT))

    def _last_chance_came(self, found: LastChance) -> None:
        if found.line:
            undone = len(self.match.moves) - found.moves_kept
            self._go_back_to(
                found.moves_kept, tr("%n move(s) taken back: from here it can be won.", None, undone)
            )
        elif self.sign is Sign.HOPELESS:
            self.table.say(
                Note(tr("Nobody could have won this deal, not even with all cards open."), Tone.NEWS)
            )
        else:
            self.table.say(Note(tr("This deal is too hard for the computer to tell."), Tone.NEWS))
