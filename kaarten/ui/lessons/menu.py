"""The ways into the lessons."""

from dataclasses import dataclass
from importlib.util import find_spec

from kaarten.ui.commands import Offer
from kaarten.ui.desk import Desk
from kaarten.ui.table.frame import Link, Note, Tone
from kaarten.ui.words import tr


@dataclass(frozen=True)
class ShowLessons:
    game: str | None = None
    """Without one, the game on the table."""

    def __call__(self, desk: Desk) -> None:
        from kaarten.ui.lessons.contents import ContentsScreen

        desk.table.open(ContentsScreen(desk, self.game or desk.game_shown))


@dataclass(frozen=True)
class OpenLesson:
    game: str
    name: str

    def __call__(self, desk: Desk) -> None:
        from kaarten.ui.lessons.course import lessons_of
        from kaarten.ui.lessons.game_lessons import lesson_screen

        lesson = next(lesson for lesson in lessons_of(self.game) if lesson.name == self.name)
        desk.preferences.store(_offered_key(self.game), "true")
        desk.table.open(lesson_screen(desk, lesson))


def lesson_offers() -> list[Offer]:
    return [Offer(tr("&Lessons"), ShowLessons(), shortcut="Shift+F1")]


def greet(desk: Desk, game: str) -> None:
    """A game has just been opened. On the first visit, its lessons are offered."""
    is_first_visit = not desk.preferences.flag(_offered_key(game))
    if is_first_visit and desk.table.note is None and find_spec(f"kaarten.ui.{game}.lessons"):
        desk.preferences.store(_offered_key(game), "true")
        text = tr("New to this game? Learn it by playing, in a few minutes.")
        desk.table.say(Note(text, Tone.HINT, Link(tr("Lessons"), ShowLessons(game))))


def _offered_key(game: str) -> str:
    return f"lessons/{game}-offered"
