# cython: annotation_typing=False, infer_types=True, initializedcheck=False
"""What eight cards are worth, and so how likely their holder is to make a call.

A role is the seat counted from the dealer, plus 4 after a blind call. Worths are in sixteenths of a point.
"""

from collections.abc import Sequence
from math import exp

import cython

if not cython.compiled:
    from kaarten.search.manille.bits import NO_SUIT, holding

_FADING = [round(2**24 * exp(-step / 16)) for step in range(256)]


def fading(sixteenths: int) -> float:
    """e to the power of minus that many sixteenths, alike on every machine."""
    return _FADING[min(sixteenths, 255)] / 16777216.0


class Hands:
    def __init__(self, worths: Sequence[int]) -> None:
        """For each role, what each holding adds: as trumps, as a side suit, and in a mull."""
        if len(worths) != 8 * 3 * 256:
            raise ValueError(f"{len(worths)} worths do not fit Manille's hand tables")
        self.worths = worths

    def worth(self, hand: int, role: int, trump: int) -> int:
        """How far above 30 the holder's side ends in self-play."""
        total = 0
        for suit in range(4):
            kind = 2 if trump == NO_SUIT else 0 if suit == trump else 1
            total += self.worths[256 * (3 * role + kind) + holding(hand, suit)]
        return total

    def appeal(self, hand: int, trump: int) -> int:
        """What a dealer who has looked expects to score."""
        return self.worth(hand, 0, trump) * (2 if trump == NO_SUIT else 1)

    def naming_chance(self, hand: int, trump: int) -> float:
        best = self.appeal(hand, 0)
        for other in range(1, 5):
            best = max(best, self.appeal(hand, other))
        total = 0.0
        for other in range(5):
            total += fading((best - self.appeal(hand, other)) * 2 // 3)
        return 0.002 + 0.99 * fading((best - self.appeal(hand, trump)) * 2 // 3) / total

    def doubling_chance(self, hand: int, role: int, trump: int) -> float:
        """Of a knock or a counter. A counter takes more, since the knock has shown a good hand."""
        surplus = self.worth(hand, role, trump) - 16 * (2 if role & 1 else 10)
        doubt = fading(max(surplus, -surplus) * 2 // 3)
        return 0.005 + 0.9 * (1.0 if surplus > 0 else doubt) / (1.0 + doubt)
