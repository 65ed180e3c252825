"""Wippen's table as a lesson."""

from kaarten.games.wippen.moves import Move
from kaarten.ui.lessons.game_lessons import GameLessons
from kaarten.ui.lessons.teaching import Teaching
from kaarten.ui.wippen.screen import WippenScreen


class WippenLesson(Teaching, WippenScreen):
    game_commands = (Move,)


LESSONS = GameLessons(WippenLesson)
