"""The bonus game: higher or lower on a fresh pack, up a ladder of prizes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from kaarten.cards import FULL_PACK, Cards, shuffled
from kaarten.games.game import IllegalMove
from kaarten.games.klondike.moves import Why
from kaarten.games.klondike.rules import Rules

RUNGS = (5, 8, 10, 15, 20, 30, 45, 70, 100, 140, 200)


class Guess(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    TAKE = "take"


def bonus_pack(number: int) -> Cards:
    return shuffled(FULL_PACK, number, "bonus")


def ladder(rules: Rules) -> tuple[int, ...]:
    return tuple(rung * rules.per_card for rung in RUNGS)


@dataclass(frozen=True, slots=True)
class Bonus:
    """The bonus game as the player sees it: only the cards turned so far."""

    rules: Rules
    cards: Cards
    guesses: tuple[Guess, ...] = ()

    @staticmethod
    def played(rules: Rules, pack: Cards, guesses: tuple[Guess, ...]) -> Bonus:
        bonus = Bonus(rules, pack[:1])
        for guess in guesses:
            if bonus.over:
                raise IllegalMove(Why.NO_BONUS)
            turned = len(bonus.cards) + (guess is not Guess.TAKE)
            bonus = replace(bonus, cards=pack[:turned], guesses=(*bonus.guesses, guess))
        return bonus

    @property
    def lost(self) -> bool:
        if not self.guesses or self.guesses[-1] is Guess.TAKE:
            return False
        step = self.cards[-1].rank - self.cards[-2].rank
        return step <= 0 if self.guesses[-1] is Guess.HIGHER else step >= 0

    @property
    def rung(self) -> int:
        return 0 if self.lost else len(self.cards) - 1

    @property
    def prize(self) -> int:
        return ladder(self.rules)[self.rung]

    @property
    def over(self) -> bool:
        return self.lost or Guess.TAKE in self.guesses or self.rung == len(RUNGS) - 1
