"""What the lessons ask of a game. If it has any, its folder has a lessons.py that defines one `LESSONS`."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from kaarten.ui.desk import Desk
from kaarten.ui.lessons.course import Lesson
from kaarten.ui.lessons.progress import Progress
from kaarten.ui.lessons.teaching import Teaching


class GameLessons(NamedTuple):
    screen: Callable[[Desk, Progress], Teaching]
    progress: type[Progress] = Progress


def begin(lesson: Lesson) -> Progress:
    return _own(lesson).progress(lesson)


def lesson_screen(desk: Desk, lesson: Lesson) -> Teaching:
    return _own(lesson).screen(desk, begin(lesson))


def _own(lesson: Lesson) -> GameLessons:
    own: GameLessons = import_module(f"kaarten.ui.{lesson.game}.lessons").LESSONS
    return own
