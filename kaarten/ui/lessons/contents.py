"""The list of all lessons, with a tick on those that are done."""

from kaarten.games.catalog import GAMES
from kaarten.ui.commands import Command, Offer, OpenGame
from kaarten.ui.cover import cover_of
from kaarten.ui.desk import Desk, DeskScreen
from kaarten.ui.furniture.question import add_answers, add_card_panel
from kaarten.ui.lessons.course import lessons_of
from kaarten.ui.lessons.menu import OpenLesson
from kaarten.ui.table.button import Button
from kaarten.ui.table.figures import Label
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr, tr_data


class ContentsScreen(DeskScreen):
    def __init__(self, desk: Desk, game: str | None) -> None:
        """`game` is the one that the player came from."""
        super().__init__(desk)
        self.game_name = game

    @property
    def title(self) -> str:
        return tr("Lessons")

    def picture(self, stage: None, frame: Frame) -> Picture:
        picture, u = Picture(), frame.unit
        line, room = frame.box.inset(14 * u, 10 * u).centred(1100 * u, 640 * u).cut_top(36 * u, 8 * u)
        intro = tr("Each lesson takes a minute. Your games, credits and statistics stay as they are.")
        picture.add(Label(line, intro, 19 * u))
        room = add_answers(picture, room, [self._way_back()], u)
        games = list(filter(lessons_of, GAMES))
        for game, column in zip(games, room.columns(len(games), 12 * u), strict=True):
            self._add_course(picture, add_card_panel(picture, column, cover_of(game).title(), u), game, u)
        return picture

    def cancel(self) -> None:
        self.command(self._way_back().command)

    def _way_back(self) -> Offer:
        if self.game_name:
            return Offer(tr("Back to the game"), OpenGame(self.game_name))
        return Offer(tr("All games"), Command.HOME)

    def _add_course(self, picture: Picture, room: Box, game: str, u: float) -> None:
        lessons, is_done = lessons_of(game), self.desk.preferences.flag
        first_open = next((lesson for lesson in lessons if not is_done(lesson.done_key)), None)
        rows = room.rows(max(len(lessons_of(other)) for other in GAMES), 6 * u)
        for number, (lesson, row) in enumerate(zip(lessons, rows, strict=False), 1):
            text = f"{'✓' if is_done(lesson.done_key) else f'{number}.'} {tr_data(lesson.title)}"
            command = OpenLesson(game, lesson.name)
            is_next = lesson is first_open and self.game_name in (None, game)
            picture.add(Button(row, text, command, 18 * u, primary=is_next))
            if is_next and self.game_name:
                picture.focus = command
