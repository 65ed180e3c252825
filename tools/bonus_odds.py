"""Works out the exact chance of each rung of Klondike's bonus ladder, for resources/rules/klondike.toml.

Run `python -m tools.bonus_odds`; it takes about a minute.
"""

from collections import Counter
from fractions import Fraction
from math import perm

from kaarten.cards import FULL_PACK, Rank, Suit
from kaarten.games.klondike.bonus import RUNGS

_BITS = 3  # enough to count the four cards of a rank


def chances(guesses: int) -> list[Fraction]:
    """Of 0, 1, 2… right guesses in a row, for one who says higher up to a 7 and lower from an 8."""
    # A state is the last rank and how many of each rank have shown; its value counts the ways to get there.
    ways = Counter({(rank, 1 << _BITS * rank): len(Suit) for rank in map(int, Rank)})
    result = [Fraction(1)]
    for made in range(1, guesses + 1):
        following: Counter[tuple[int, int]] = Counter()
        for (last, shown), count in ways.items():
            for rank in range(last + 1, Rank.KING + 1) if last <= Rank.SEVEN else range(Rank.ACE, last):
                if left := len(Suit) - (shown >> _BITS * rank) % (1 << _BITS):
                    state = (rank, shown + (1 << _BITS * rank)) if made < guesses else (0, 0)
                    following[state] += count * left
        ways = following
        result.append(Fraction(ways.total(), perm(len(FULL_PACK), made + 1)))
    return result


if __name__ == "__main__":
    print(f"chances = {[round(float(chance), 5) for chance in chances(len(RUNGS) - 1)]}")
