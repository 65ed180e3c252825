# cython: infer_types=True, initializedcheck=False
"""Plays on from a position on sampled deals, each time turning up the card that the judge likes best.

The sample only supplies a card when it turns up. No choice looks at one sooner, so a play-out is a game
that a person could have played.
"""

from array import array
from collections.abc import MutableSequence

import cython
from cython import ulonglong as Bits

if not cython.compiled:
    from kaarten.search.klondike.board import (
        NOTHING,
        PACK,
        Board,
        count,
        heights,
        raised,
        stock_left,
        turned_by,
    )
    from kaarten.search.klondike.judge import Judge

COMPILED = cython.compiled
MOST_POSITIONS = 64
"""How many positions a choice may pass through on its way to a new card."""


class Playout:
    def __init__(
        self,
        cards: list[int],
        slots: list[int],
        unseen: list[int],
        stars: int,
        star_chance: float,
        weights: MutableSequence[float],
    ) -> None:
        """The `unseen` cards lie in these `slots` of `cards`, and each bears a star with `star_chance`."""
        self.board = Board(cards)
        self.judge = Judge(weights)
        self.slots = array("i", [*slots, 0])
        self.pool = array("Q", [*unseen, 0])
        self.slot_count = len(slots)
        self.unseen = sum(unseen)
        self.stars, self.star_chance = stars, star_chance
        self.met = [0] * 64

    def results(
        self, before: Bits, home: Bits, loose: Bits, piles: Bits, seeds: list[int], horizon: cython.int
    ) -> list[float]:
        """The winnings at stake 10 on each seed's deal, after a step from the piles `before` to a position.

        Once `horizon` new cards have shown, the judge's word is taken for the rest.
        """
        turned = turned_by(before, piles)
        results = []
        for number in seeds:
            seed: Bits = number
            with cython.nogil:
                self.deal(seed)
                self.home, self.loose, self.piles, self.turned = home, loose, piles, turned
                result = self._play(horizon)
            results.append(result)
        return results

    def deal(self, seed: Bits) -> cython.void:
        """Shuffles the unseen cards into their slots, by Lehmer's generator."""
        modulus: Bits = 2147483647
        state: Bits = seed % (modulus - 1) + 1
        for index in range(self.slot_count):
            state = state * 48271 % modulus
            other = state * (index + 1) // modulus
            self.board.cards[self.slots[index]] = self.board.cards[self.slots[other]]
            self.board.cards[self.slots[other]] = self.pool[index]

    def _play(self, horizon: cython.int) -> cython.double:
        horizon -= self.turned != NOTHING
        while horizon >= 0:
            if not self.advance():
                return self._worth(self.home)
            horizon -= 1
        to_come = self.judge.cards_to_come(self.board, self.home, self.loose, self.piles, self.turned)
        average = self._worth(PACK ^ self.home) / (52 - count(self.home))
        return self._worth(self.home) + to_come * average

    def _worth(self, cards: Bits) -> cython.double:
        return count(cards) + count(cards & self.stars) + self.star_chance * count(cards & self.unseen)

    def advance(self) -> cython.bint:
        """Moves on until a card turns up. Returns False when it is better to finish, at the best end."""
        while True:
            piles: Bits = self.piles
            self.board.top = self.met_count = 0
            self.score, self.end_worth = -1.0, -1
            self._explore(self.home, self.loose, piles)
            if self.end_worth < 0 or self.score >= count(self.end_home):
                return True
            self.home, self.loose, self.piles = self.end_home, self.end_loose, self.end_piles
            if self.met_count < MOST_POSITIONS or self.piles == piles:
                return False

    def _explore(self, home: Bits, loose: Bits, piles: Bits) -> cython.void:
        home = raised(home, loose, self.board.feet(piles))
        loose &= ~home
        key: Bits = piles << 16 | heights(home)
        for index in range(self.met_count):
            if self.met[index] == key:
                return
        self.met[self.met_count] = key
        self.met_count += 1

        first = self.board.top
        self.board.expand(home, loose, piles, False)
        last = self.board.top
        if not stock_left(piles):
            self._note_ends(home | loose, piles)
        for step in range(first, last):
            home, loose = self.board.step_home[step], self.board.step_loose[step]
            after: Bits = self.board.step_piles[step]
            turned = turned_by(piles, after)
            if turned != NOTHING:
                score = count(home) + self.judge.cards_to_come(self.board, home, loose, after, turned)
                if score > self.score:
                    self.score = score
                    self.home, self.loose, self.piles, self.turned = home, loose, after, turned
            elif self.met_count < MOST_POSITIONS:
                self._explore(home, loose, after)
        self.board.top = first

    def _note_ends(self, free: Bits, piles: Bits) -> cython.void:
        for index in range(self.board.home_count):
            home: Bits = self.board.homes[index]
            worth = count(home) + count(home & self.stars)
            if worth > self.end_worth:
                self.end_worth = worth
                self.end_home, self.end_loose, self.end_piles = home, free ^ home, piles
