"""The most that a card of each rank can take from the loose cards. The same tables recur, so it is kept."""

import cython

if not cython.compiled:
    from kaarten.search.wippen.tally import NUMBERS, ONE, count, fits, size


def _sums(value: int) -> list[tuple[int, ...]]:
    """Every way to add up to `value`, those with the fewest cards first."""
    ways = {tuple(sorted((first, *rest))) for first in range(1, value + 1) for rest in _SUMS[value - first]}
    return sorted(ways, key=lambda way: (len(way), way))


_SUMS: list[list[tuple[int, ...]]] = [[()]]
for _value in range(1, 11):
    _SUMS.append(_sums(_value))

# The groups that add up to V are GROUPS[FIRST_GROUP[V] : FIRST_GROUP[V + 1]].
GROUPS = [sum([1 << 4 * number for number in way]) for ways in _SUMS for way in ways]
FIRST_GROUP = [sum(map(len, _SUMS[:value])) for value in range(12)]

SLOTS = 4093
STEPS = 40  # enough to try everything on an ordinary table; a crowded one gets a good haul, not the best


class Hauls:
    def __init__(self) -> None:
        if not cython.compiled:  # compiled arrays start as zeros
            self.known = [0] * SLOTS * 11  # a table's number cards, then its hauls for 1 to 10
            self.usable = [0] * 42
        self.usable_count = self.best = self.best_worth = self.steps_left = 0

    def look_up(self, loose: cython.longlong) -> cython.int:
        """The slot to pass to `haul`, good until the next look-up."""
        loose &= NUMBERS
        slot: cython.int = loose % SLOTS * 11
        value: cython.int
        if self.known[slot] != loose:
            self.known[slot] = loose
            for value in range(1, 11):
                self.known[slot + value] = self._richest(loose, value)
        return slot

    def haul(self, slot: cython.int, loose: cython.longlong, value: cython.int) -> cython.longlong:
        return self.known[slot + value] if value <= 10 else loose & 15 * ONE[value]

    def _richest(self, loose: cython.longlong, value: cython.int) -> cython.longlong:
        index: cython.int
        self.usable_count = 0
        for index in range(FIRST_GROUP[value] + 1, FIRST_GROUP[value + 1]):
            if fits(GROUPS[index], loose):
                self.usable[self.usable_count] = GROUPS[index]
                self.usable_count += 1
        self.best = self.best_worth = 0
        self.steps_left = STEPS
        self._extend(0, loose, 0)
        return self.best + count(loose, value) * ONE[value]

    def _extend(self, taken: cython.longlong, left: cython.longlong, first: cython.int) -> cython.void:
        worth: cython.int = 3 * size(taken) + 12 * count(taken, 1) + count(taken, 2)
        if worth > self.best_worth:
            self.best, self.best_worth = taken, worth
        index: cython.int
        for index in range(first, self.usable_count):
            if self.steps_left and fits(self.usable[index], left):
                self.steps_left -= 1
                self._extend(taken + self.usable[index], left - self.usable[index], index)
