"""Cards that fall into groups which each add up to a value.

A crowded table allows tens of thousands of such sets, so the work is done on tallies (how many cards of
each number), and sets are produced only as they are asked for.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, product
from operator import add, le, sub

from kaarten.cards import Card, Cards, Rank

Tally = tuple[int, ...]
"""How many aces, twos, ... tens."""


def tally(numbers: Iterable[int]) -> Tally:
    counts = [0] * Rank.TEN
    for number in numbers:
        counts[number - 1] += 1
    return tuple(counts)


def forms_groups(cards: Cards, value: Rank) -> bool:
    """Whether all the cards fall into groups of `value`. A picture is a group of its own rank."""
    if value.is_picture:
        return all(card.rank is value for card in cards)
    numbers = [card.rank for card in cards]
    return max(numbers, default=0) <= value and sum(numbers) % value == 0 and _splits(tally(numbers), value)


def groupings(loose: Cards, value: Rank, joined_by: Card | None = None) -> Iterator[Cards]:
    """Each set of loose cards, once, that forms groups of `value` (together with `joined_by`, if given)."""
    if value.is_picture:
        if joined_by is None or joined_by.rank is value:
            alike = [card for card in loose if card.rank is value]
            for size in range(len(alike) + 1):
                yield from _choices(alike, size)
        return
    if joined_by is not None and joined_by.rank > value:
        return
    by_number = [[card for card in loose if card.rank == number] for number in range(1, Rank.TEN + 1)]
    for counts in _tallies(tuple(map(len, by_number)), value, joined_by):
        picks = [_choices(cards, count) for cards, count in zip(by_number, counts, strict=True) if count]
        for pick in product(*picks):
            yield tuple(chain.from_iterable(pick))


def _choices(cards: list[Card], size: int) -> list[Cards]:
    return list(dict.fromkeys(combinations(sorted(cards), size)))  # two copies of a card are alike


def _tallies(available: Tally, value: int, joined_by: Card | None) -> Iterator[Tally]:
    first_group = _groups(value - joined_by.rank if joined_by else 0)
    groups = [group for group in _groups(value) if _fits(group, available)]
    pending = [group for group in first_group if _fits(group, available)]
    seen = set(pending)
    while pending:
        counts = pending.pop()
        yield counts
        for group in groups:
            larger = tuple(map(add, counts, group))
            if larger not in seen and _fits(larger, available):
                seen.add(larger)
                pending.append(larger)


@lru_cache(maxsize=1 << 14)
def _splits(counts: Tally, value: int) -> bool:
    if not any(counts):
        return True
    highest = max(number for number, count in enumerate(counts, 1) if count)
    rest = tuple(map(sub, counts, tally([highest])))
    # One card that completes the group is never wrong: it could swap places with any others that do.
    for group in _groups(value - highest):
        if _fits(group, rest):
            if _splits(tuple(map(sub, rest, group)), value):
                return True
            if sum(group) == 1:
                break
    return False


@cache
def _groups(value: int) -> tuple[Tally, ...]:
    """Every way to add up to `value`, those with the fewest cards first."""
    if value == 0:
        return (tally([]),)
    ways = {
        tuple(map(add, rest, tally([number])))
        for number in range(1, value + 1)
        for rest in _groups(value - number)
    }
    return tuple(sorted(ways, key=lambda way: (sum(way), way)))


def _fits(part: Tally, whole: Tally) -> bool:
    return all(map(le, part, whole))
