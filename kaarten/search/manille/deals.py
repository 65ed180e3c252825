# cython: annotation_typing=False, infer_types=True
"""Numbers every way in which the unseen cards can lie, so that a random number is a uniform sample."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from kaarten.search.manille.bits import BIT
    from kaarten.search.manille.position import Position


class Deals:
    """It never changes once made, so threads can share it."""

    def __init__(self, seat: int, possible: Sequence[int], sizes: Sequence[int]) -> None:
        """Takes the seat that looks, and for each seat the cards that it may hold and how many it holds."""
        self.seats = [0] * 3
        self.room = [0] * 3
        self.cards = [0] * 24
        self.holders = [0] * 24
        self.size = 0
        for taker in range(3):
            self.seats[taker] = (seat + 1 + taker) % 4
            self.room[taker] = sizes[self.seats[taker]]
        for card in range(32):
            holders = 0
            for taker in range(3):
                holders += (possible[self.seats[taker]] >> card & 1) << taker
            if holders:
                if self.size == 24:
                    raise ValueError("more than 24 cards are unseen")
                self.cards[self.size], self.holders[self.size] = card, holders
                self.size += 1
        if max(sizes) > 8 or self.size != self.room[0] + self.room[1] + self.room[2]:
            raise ValueError("the unseen cards do not fill the other hands")

        # At 81 * index + 9 * first + second: the ways to deal the cards from that index on, when the first
        # two seats have that much room. The third seat gets what remains.
        self.ways = [0] * 2025
        self.ways[81 * self.size] = 1
        for index in range(self.size - 1, -1, -1):
            for first in range(self.room[0] + 1):
                for second in range(self.room[1] + 1):
                    for taker in range(3):
                        self.ways[81 * index + 9 * first + second] += self._ways_after(
                            index, first, second, taker
                        )
        self.count = self.ways[9 * self.room[0] + self.room[1]]

    def deal(self, number: int, position: Position) -> None:
        """Gives the other three seats their hands of a deal from 0 to `count - 1`."""
        first, second = self.room[0], self.room[1]
        for taker in range(3):
            position.hands[self.seats[taker]] = 0
        for index in range(self.size):
            taker = 0
            while taker < 2 and number >= self._ways_after(index, first, second, taker):
                number -= self._ways_after(index, first, second, taker)
                taker += 1
            position.hands[self.seats[taker]] |= BIT[self.cards[index]]
            first -= 1 if taker == 0 else 0
            second -= 1 if taker == 1 else 0

    def _ways_after(self, index: int, first: int, second: int, taker: int) -> int:
        first -= 1 if taker == 0 else 0
        second -= 1 if taker == 1 else 0
        if first < 0 or second < 0 or not self.holders[index] >> taker & 1:
            return 0
        return self.ways[81 * (index + 1) + 9 * first + second]
