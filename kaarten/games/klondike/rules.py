"""Klondike's one option, the stake, and what it pays."""

from dataclasses import dataclass

from kaarten.cards import FULL_PACK, Cards
from kaarten.games.options import Options, option

COLUMNS = 7
STAKES = (10, 20, 50)
STARS = 10


@dataclass(frozen=True)
class Rules(Options):
    stake: int = option(10, *STAKES)

    @property
    def seats(self) -> int:
        return 1

    @property
    def pack(self) -> Cards:
        return FULL_PACK

    @property
    def per_card(self) -> int:
        return self.stake // 10

    @property
    def per_star_card(self) -> int:
        return 2 * self.per_card
