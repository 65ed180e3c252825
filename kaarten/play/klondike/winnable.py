"""Klondike deals that are known to be winnable. tools/grade_deals.py makes the list."""

import json
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from functools import cache

from kaarten.bundled import resource

FILE = "deals/klondike.json"


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@cache
def winnable_deals() -> Mapping[Grade, list[int]]:
    listed = json.loads(resource(FILE).read_text(encoding="utf-8"))
    return {grade: listed[grade] for grade in Grade}


def grade_of(number: int | None) -> Grade | None:
    return next((grade for grade, numbers in winnable_deals().items() if number in numbers), None)


def winnable_deal(grade: Grade, dealt_before: int) -> int:
    """The deals of a grade come in turn, so none returns before all have been dealt."""
    numbers = winnable_deals()[grade]
    return numbers[dealt_before % len(numbers)]


def deal_of_the_day(day: date) -> int:
    """The same for everyone: an easy and a medium deal on alternate days."""
    turn, is_medium = divmod(day.toordinal(), 2)
    return winnable_deal(Grade.MEDIUM if is_medium else Grade.EASY, -turn)
