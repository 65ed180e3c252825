"""Cards, packs, and the shuffle that turns a deal's number into its cards."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeVar

T = TypeVar("T")

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"


class NotationError(ValueError):
    """Text that is not a card, a deck or a move."""


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @staticmethod
    def parse(text: str) -> Suit:
        if (suit := _SUITS.get(text.upper().strip(_EMOJI_MARKS))) is None:
            raise NotationError(f"{quoted(text)} is not a suit: expected C, D, H or S")
        return suit


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def letter(self) -> str:
        return RANK_LETTERS[self - 1]

    @property
    def is_picture(self) -> bool:
        return self > Rank.TEN

    @staticmethod
    def parse(text: str) -> Rank:
        if (rank := _RANKS.get(text.upper())) is None:
            raise NotationError(f"{quoted(text)} is not a rank: expected one of {RANK_LETTERS}")
        return rank


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.letter + self.suit.letter

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def parse(text: str) -> Card:
        """Reads `TH`, and what people type for it: `th`, `10H`, `10♥`."""
        if (card := _CARDS.get(text.upper().strip(_EMOJI_MARKS))) is None:
            raise NotationError(
                f"{quoted(text)} is not a card: expected a rank of {RANK_LETTERS}, then a suit of CDHS"
            )
        return card


Cards = tuple[Card, ...]

_EMOJI_MARKS = "\ufe0e\ufe0f"  # phones append one to a suit symbol
_SUITS = {
    sign: suit for signs in (SUIT_LETTERS, "♣♦♥♠", "♧♢♡♤") for sign, suit in zip(signs, Suit, strict=True)
}
_RANKS = {rank.letter: rank for rank in Rank} | {"10": Rank.TEN}
_CARDS = {r + s: Card(rank, suit) for r, rank in _RANKS.items() for s, suit in _SUITS.items()}

FULL_PACK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards of one deal in the order dealt, and those of them that bear a star."""

    cards: Cards
    stars: frozenset[Card] = frozenset()

    def __str__(self) -> str:
        return " ".join(f"{card}*" if card in self.stars else str(card) for card in self.cards)

    @staticmethod
    def parse(text: str) -> Deck:
        words = text.split()
        return Deck(
            tuple(Card.parse(word.removesuffix("*")) for word in words),
            frozenset(Card.parse(word[:-1]) for word in words if word.endswith("*")),
        )


def parse_cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))


def without(cards: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """Takes out one copy for each removed card; a card that isn't there is a ValueError."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)


def shuffled(cards: Iterable[Card], number: int, purpose: str) -> Cards:
    """Fisher–Yates driven by SHA-256, so that a number means the same cards everywhere, for ever."""
    result = list(cards)
    for last in range(len(result) - 1, 0, -1):
        digest = hashlib.sha256(f"{purpose} {number} {last}".encode("ascii")).digest()
        other = int.from_bytes(digest, "big") % (last + 1)
        result[last], result[other] = result[other], result[last]
    return tuple(result)


def fingerprint(number: int) -> str:
    """Commits to a deal's number without giving it away."""
    digits = hashlib.sha256(f"fingerprint {number}".encode("ascii")).hexdigest().upper()
    return f"{digits[:4]}-{digits[4:8]}-{digits[8:12]}"


def quoted(value: object) -> str:
    """A user's text as an error message shows it: quoted, and never a page long."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
