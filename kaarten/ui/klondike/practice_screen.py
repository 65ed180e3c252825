"""Klondike for practice: any deal by its number, with undo, redo and restart."""

from collections.abc import Hashable

from kaarten.games.klondike import GAME
from kaarten.play.klondike import Practice
from kaarten.ui.commands import Command, Offer, OpenGame
from kaarten.ui.desk import Desk
from kaarten.ui.klondike.board_screen import BoardScreen
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.klondike.layout import Stage
from kaarten.ui.klondike.practice_layout import practice_picture
from kaarten.ui.table.beats import Beat
from kaarten.ui.table.frame import Frame, Note
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr


def deal_practice(desk: Desk, number: int | None = None) -> None:
    desk.preferences.klondike_practice = True
    PracticeScreen(desk, desk.account.start_practice(number)).open_with_deal()


class PracticeScreen(BoardScreen[Practice]):
    def picture(self, stage: Stage, frame: Frame) -> Picture:
        return practice_picture(stage, frame, self.controls, self.showing)

    def menu(self) -> list[Offer]:
        return [
            Offer(tr("Deal by n&umber…"), Ask.BY_NUMBER, shortcut="Ctrl+D"),
            Offer(tr("Res&tart this deal"), Ask.RESTART, shortcut="Ctrl+R"),
            Offer(tr("Play for &credits"), Ask.FOR_CREDITS, shortcut="Ctrl+P"),
        ]

    def can(self, command: Hashable) -> bool:
        if command is Ask.RESTART:
            return self.match.can_undo
        return command in (Ask.BY_NUMBER, Ask.FOR_CREDITS) or super().can(command)

    def command(self, command: Hashable) -> None:
        match command:
            case Command.NEW_GAME | Ask.NEXT_PRACTICE:
                deal_practice(self.desk)
            case Ask.BY_NUMBER:
                from kaarten.ui.dialogs.deal_number import DealNumberDialog

                dialog = DealNumberDialog(self.match.record.deals[0].number, self.table)
                dialog.chosen.connect(lambda number: deal_practice(self.desk, int(number)))
                dialog.open()
            case Ask.RESTART:
                self.match.go_back_to(0)
                self.forget_choices()
                self.show(
                    [Beat(self.stage(), note=Note(tr("Back at the start of the same deal.")), own=True)]
                )
            case Ask.FOR_CREDITS:
                self.desk.preferences.klondike_practice = False
                super().command(OpenGame(GAME.name))
            case _:
                super().command(command)
