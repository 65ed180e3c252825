"""Sets of cards as words that add and subtract.

A tally has one hexadecimal digit for each rank: digit 1 counts the aces, digit 13 the kings. A set of cards
is two tallies. `ranks` counts them all; `marks` counts the spades, and in digit 0 the tens of diamonds.
Other suits make no difference in Wippen.

A card is its rank, plus SPADE or DIAMOND_TEN. Loot is all that matters about cards that stay together:
a byte for how many they are, one for their spades, and one for their points.
"""

import cython

ONE = [1 << 4 * rank for rank in range(14)]
NUMBERS = 0x000FFFFFFFFFF0
SPADE = 16
DIAMOND_TEN = 32
POINT = 1 << 16

LOW_BITS = 0x11111111111111
EVEN_DIGITS = 0x0F0F0F0F0F0F0F


def count(tally: cython.longlong, rank: cython.int) -> cython.int:
    return tally >> 4 * rank & 15


def size(tally: cython.longlong) -> cython.int:
    return ((tally & EVEN_DIGITS) + (tally >> 4 & EVEN_DIGITS)) % 255  # the sum of its bytes


def pips(tally: cython.longlong) -> cython.int:
    total: cython.int = 0
    rank: cython.int
    for rank in range(1, 14):
        total += rank * count(tally, rank)
    return total


def fits(part: cython.longlong, whole: cython.longlong) -> cython.bint:
    """Whether the subtraction needs no digit to borrow from the next."""
    return part <= whole and ((whole - part) ^ whole ^ part) & LOW_BITS == 0


def mark_of(card: cython.int) -> cython.longlong:
    if card & SPADE:
        return ONE[card & 15]
    return 1 if card & DIAMOND_TEN else 0


def richest_card(rank: cython.int, marks: cython.longlong) -> cython.int:
    if rank == 10 and count(marks, 0):
        return rank + DIAMOND_TEN
    return rank + SPADE if count(marks, rank) else rank


def poorest_card(rank: cython.int, ranks: cython.longlong, marks: cython.longlong) -> cython.int:
    if plain_count(rank, ranks, marks):
        return rank
    return rank + SPADE if count(marks, rank) else rank + DIAMOND_TEN


def plain_count(rank: cython.int, ranks: cython.longlong, marks: cython.longlong) -> cython.int:
    return count(ranks, rank) - count(marks, rank) - (count(marks, 0) if rank == 10 else 0)


def richest_marks(part: cython.longlong, marks: cython.longlong) -> cython.longlong:
    """The marks of the best cards that have the ranks of `part`, out of a set that has `marks`."""
    diamond_tens: cython.int = min(count(part, 10), count(marks, 0))
    part -= diamond_tens * ONE[10]
    two_or_more: cython.longlong = (part >> 1 | part >> 2 | part >> 3) & LOW_BITS
    one_or_more: cython.longlong = (part | two_or_more) & LOW_BITS
    # A rank has at most two spades, so this is the lesser of each pair of digits.
    return diamond_tens + (one_or_more & (marks | marks >> 1)) + (two_or_more & marks >> 1)


def loot_of(ranks: cython.longlong, marks: cython.longlong) -> cython.int:
    points: cython.int = count(ranks, 1) + count(marks, 2) + 2 * count(marks, 0)
    return size(ranks) | size(marks >> 4) << 8 | points << 16
