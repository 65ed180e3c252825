"""Manille's table as a lesson."""

from kaarten.games.manille.moves import Call, Contract
from kaarten.ui.lessons.game_lessons import GameLessons
from kaarten.ui.lessons.teaching import Teaching
from kaarten.ui.manille.screen import ManilleScreen


class ManilleLesson(Teaching, ManilleScreen):
    game_commands = (Call, Contract)


LESSONS = GameLessons(ManilleLesson)
