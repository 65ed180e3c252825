"""Each game's table as a lesson."""

from collections.abc import Hashable
from dataclasses import replace

from kaarten.games.game import Move
from kaarten.games.klondike.bonus import Guess
from kaarten.games.klondike.moves import Action
from kaarten.games.klondike.wager import STARTING_CREDITS
from kaarten.games.manille.moves import Call, Contract
from kaarten.games.wippen.moves import Move as WippenMove
from kaarten.play.account import Purse
from kaarten.play.klondike.matches import Staked
from kaarten.play.match import Match
from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk
from kaarten.ui.furniture.sidebar import add_frame
from kaarten.ui.game_ui import Controls
from kaarten.ui.klondike.board_screen import BoardScreen
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.klondike.layout import Stage, add_board, prompt
from kaarten.ui.klondike.staked_layout import Money, staked_picture
from kaarten.ui.klondike.staked_screen import StakedScreen
from kaarten.ui.lessons.course import Lesson
from kaarten.ui.lessons.progress import Progress
from kaarten.ui.lessons.teaching import Teaching
from kaarten.ui.manille.screen import ManilleScreen
from kaarten.ui.table.frame import Frame, Note, Tone
from kaarten.ui.table.picture import Picture
from kaarten.ui.wippen.screen import WippenScreen
from kaarten.ui.words import tr


class WippenLesson(Teaching, WippenScreen):
    game_commands = (WippenMove,)


class ManilleLesson(Teaching, ManilleScreen):
    game_commands = (Call, Contract)


class KlondikeLesson(Teaching, BoardScreen[Match]):
    def game_picture(self, stage: Stage, frame: Frame) -> Picture:
        picture = Picture()
        cards, _ = add_frame(picture, frame, self.controls, self.title, [], prompt(stage.view))
        add_board(picture, cards, stage, self.showing._replace(active=not self.progress.solved), frame.unit)
        return picture


class StakedLesson(Teaching, StakedScreen):
    """Plays with a purse of its own."""

    @property
    def money(self) -> Money:
        stake, standing = self.view.rules.stake, self.match.standing
        balance = STARTING_CREDITS - stake + (standing.winnings if standing.settled else 0)
        return Money(Purse(balance, 0, {}), stake)

    @property
    def controls(self) -> Controls:
        controls, may_finish = super().controls, self.is_open_for_moves and not self.progress.solved
        finish = Offer(tr("Finish"), Ask.FINISH, may_finish, primary=self.hinted is Action.FINISH)
        return controls._replace(buttons=[[finish], *(controls.buttons or ())])

    def game_picture(self, stage: Stage, frame: Frame) -> Picture:
        # A table that is not at rest asks nothing, so no real stake is offered after Finish.
        stage = replace(stage, at_rest=False) if self.match.finished else stage
        return staked_picture(stage, frame, self.controls, self.showing, self.money)

    def command(self, command: Hashable) -> None:
        if command is Ask.FINISH:
            self.attempt(Action.FINISH)
        elif not isinstance(command, Guess):
            super().command(command)
        elif not self.progress.solved and self.approves(command):
            self.step_solved()
            StakedScreen.command(self, command)
            self.enter()

    def show_answer(self, move: Move) -> None:
        if not isinstance(move, Guess):
            super().show_answer(move)
            return
        answers = {
            Guess.HIGHER: tr("Choose Higher."),
            Guess.LOWER: tr("Choose Lower."),
            Guess.TAKE: tr("Take the prize."),
        }
        self.table.say(Note(answers[move], Tone.HINT))


def lesson_screen(desk: Desk, lesson: Lesson) -> Teaching:
    progress = Progress(lesson)
    if isinstance(progress.match, Staked):
        return StakedLesson(desk, progress)
    if lesson.game == "klondike":
        return KlondikeLesson(desk, progress)
    return (ManilleLesson if lesson.game == "manille" else WippenLesson)(desk, progress)
