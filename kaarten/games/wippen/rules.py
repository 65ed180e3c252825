"""Wippen's house rules, and the pack that they call for."""

from dataclasses import dataclass

from kaarten.cards import FULL_PACK, Cards, Rank
from kaarten.games.options import Options, RulesError, option, switch

HAND_SIZE = 4
PACKS_FOR_PLAYERS = {2: (1,), 3: (1,), 4: (1, 2), 5: (2,), 6: (2,)}
PLAYERS_IN_TEAMS = 4


@dataclass(frozen=True)
class Rules(Options):
    players: int = option(2, *PACKS_FOR_PLAYERS)
    packs: int = option(1, 1, 2)
    teams: bool = switch(False)
    deal_in_twos: bool = switch(False)
    last_round_wip: bool = switch(False)
    builder_may_trail: bool = switch(True)
    target: int = option(21, 1, 11, 21, 31)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.packs not in PACKS_FOR_PLAYERS[self.players]:
            needed = "two packs" if self.packs == 1 else "one pack"
            raise RulesError(f"{self.players} players use {needed}, but 'packs' is {self.packs}")
        if self.teams and self.players != PLAYERS_IN_TEAMS:
            raise RulesError(f"teams need four players, but 'players' is {self.players}")

    @property
    def seats(self) -> int:
        return self.players

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.players

    @property
    def pack(self) -> Cards:
        if self.packs == 1:
            return FULL_PACK
        if self.players == 5:
            return FULL_PACK * 2
        # Four or six players leave out four kings, so that the rounds come out even.
        return FULL_PACK + tuple(card for card in FULL_PACK if card.rank is not Rank.KING)
