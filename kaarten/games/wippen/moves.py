"""Wippen's moves, their notation, and the reasons to refuse one."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from kaarten.cards import Card, Cards, NotationError, Rank, quoted
from kaarten.games.game import Refusal


class Action(Enum):
    TRAIL = "trail"
    TAKE = "take"
    BUILD = "build"


class Move(NamedTuple):
    """Make one with `trail`, `take` or `build`, so that equal moves compare equal."""

    action: Action
    card: Card
    value: Rank
    """What is built; for a trail or a take, the card's own rank."""
    loose: Cards = ()
    builds: tuple[Rank, ...] = ()
    """The values of the builds that it uses."""

    def __str__(self) -> str:
        value = [self.value.letter] if self.action is Action.BUILD else []
        builds = [f"#{value.letter}" for value in self.builds]
        return " ".join([self.action.value, *value, *map(str, (self.card, *self.loose)), *builds])


def trail(card: Card) -> Move:
    return Move(Action.TRAIL, card, card.rank)


def take(card: Card, loose: Iterable[Card] = (), builds: Iterable[Rank] = ()) -> Move:
    return Move(Action.TAKE, card, card.rank, tuple(sorted(loose)), tuple(sorted(builds)))


def build(value: Rank, card: Card, loose: Iterable[Card] = (), builds: Iterable[Rank] = ()) -> Move:
    return Move(Action.BUILD, card, value, tuple(sorted(loose)), tuple(sorted(builds)))


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["trail", card]:
            return trail(Card.parse(card))
        case ["take", card, *items]:
            return take(Card.parse(card), *_table_items(items))
        case ["build", value, card, *items]:
            return build(Rank.parse(value), Card.parse(card), *_table_items(items))
    raise NotationError(
        f"{quoted(text)} is not a Wippen move: expected trail 7H, take TC 7H 3S #T or build 9 AS #8"
    )


def _table_items(words: list[str]) -> tuple[list[Card], list[Rank]]:
    loose = [Card.parse(word) for word in words if not word.startswith("#")]
    return loose, [Rank.parse(word[1:]) for word in words if word.startswith("#")]


class Why(Refusal):
    DEAL_OVER = "the deal is over"
    NOT_YOUR_TURN = "it is another player's turn"
    NOT_IN_HAND = "the player to move does not hold that card"
    NOT_ON_TABLE = "a card or build that the move names is not on the table"
    NOTHING_CHOSEN = "a take or a build needs something from the table"
    BUILDER_MAY_NOT_TRAIL = "who owns a build must take or build"
    KEEP_THE_CARD = "the player must keep a card for each build that they own"
    PICTURES_BY_RANK = "pictures have no number and go only with the same picture"
    WRONG_SUM = "the cards do not form groups that each add up to that value"
    BUILD_IN_SUM = "a build is taken only by a card of its value, and is never part of a sum"
    NO_CARD_FOR_BUILD = "the player must hold another card of the value that is built"
    DOUBLE_IS_FIXED = "the value of a double build never changes"
    RAISE_BY_ONE_CARD = "a build is raised by the hand card alone, one build at a time"
    ONE_BUILD_PER_VALUE = "a new build must take in the build that already has its value"
