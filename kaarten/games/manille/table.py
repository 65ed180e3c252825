"""What all four players know of a deal: the calls, the tricks and the score."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from kaarten.cards import Card, Suit
from kaarten.games.game import Score, ScoredTable, Turn
from kaarten.games.manille.moves import Call, Contract, Move
from kaarten.games.manille.rules import HALF_THE_POINTS, SEATS, TRICKS, Rules
from kaarten.games.manille.trick import Trick


class Phase(Enum):
    BLIND = auto()
    TRUMP = auto()
    KNOCK = auto()
    COUNTER = auto()
    PLAY = auto()
    DONE = auto()


class Doubling(Enum):
    """Each one doubles the deal's score."""

    MULL = auto()
    BLIND = auto()
    KNOCK = auto()
    COUNTER = auto()
    AFTER_PLAT = auto()
    ALL_TRICKS = auto()


class Asked(NamedTuple):
    phase: Phase
    seat: int | None


@dataclass(frozen=True, slots=True)
class Table(ScoredTable):
    rules: Rules
    dealer: int
    earlier: tuple[Score, ...] = ()
    """What each earlier deal of the match scored."""
    calls: tuple[Turn[Call | Contract], ...] = ()
    contract: Contract | None = None
    tricks: tuple[Trick, ...] = ()
    """The complete ones."""
    trick: Trick | None = None
    """The one being played; None during the calls and after the last."""

    @property
    def phase(self) -> Phase:
        return self._asked().phase

    @property
    def to_move(self) -> int | None:
        return self._asked().seat

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def card_points(self) -> Score:
        return tuple(sum(trick.points for trick in self.tricks_of(side)) for side in (0, 1))

    @property
    def doublings(self) -> tuple[Doubling, ...]:
        applies = {
            Doubling.MULL: self.contract is not None and self.contract.trump is None,
            Doubling.BLIND: self.contract is not None and self.contract.blind,
            Doubling.KNOCK: self.caller(Call.KNOCK) is not None,
            Doubling.COUNTER: self.caller(Call.COUNTER) is not None,
            Doubling.AFTER_PLAT: self.earlier[-1:] == ((0, 0),),
            Doubling.ALL_TRICKS: self.rules.all_tricks_double
            and any(len(self.tricks_of(side)) == TRICKS for side in (0, 1)),
        }
        return tuple(doubling for doubling in Doubling if applies[doubling])

    @property
    def multiplier(self) -> int:
        product = 1 << len(self.doublings)
        return min(product, self.rules.max_multiplier or product)

    @property
    def sheet(self) -> tuple[Score, ...]:
        if len(self.tricks) < TRICKS:
            return self.earlier
        scored = tuple(max(0, points - HALF_THE_POINTS) * self.multiplier for points in self.card_points)
        return (*self.earlier, scored)

    def tricks_of(self, side: int) -> tuple[Trick, ...]:
        return tuple(trick for trick in self.tricks if self.rules.side_of(trick.winner) == side)

    def caller(self, call: Call) -> int | None:
        return next((turn.seat for turn in self.calls if turn.move is call), None)

    def after(self, seat: int, move: Move) -> Table:
        """The table after a legal move."""
        return self._played(move) if isinstance(move, Card) else self._called(Turn(seat, move))

    def _called(self, turn: Turn[Call | Contract]) -> Table:
        contract = turn.move if isinstance(turn.move, Contract) else self.contract
        table = replace(self, calls=(*self.calls, turn), contract=contract)
        if contract is None or table._next_call() is not None:
            return table
        return replace(table, trick=Trick(self._from_dealer(0 if contract.blind else 1), contract.trump))

    def _played(self, card: Card) -> Table:
        assert self.trick is not None
        trick = self.trick.after(card)
        if not trick.is_complete:
            return replace(self, trick=trick)
        tricks = (*self.tricks, trick)
        following = Trick(trick.winner, trick.trump) if len(tricks) < TRICKS else None
        return replace(self, tricks=tricks, trick=following)

    def _asked(self) -> Asked:
        if self.trick is not None:
            return Asked(Phase.PLAY, self.trick.next_seat)
        return self._next_call() or Asked(Phase.DONE, None)

    def _next_call(self) -> Asked | None:
        match [turn.move for turn in self.calls]:
            case []:
                return Asked(Phase.BLIND, self.dealer)
            case [Call.LOOK]:
                return Asked(Phase.TRUMP, self.dealer)
            case [*_, Contract()]:
                return Asked(Phase.KNOCK, self._from_dealer(1))
            case [*_, Contract(), Call.PASS]:
                return Asked(Phase.KNOCK, self._from_dealer(3))
            case [*_, Call.KNOCK]:
                return Asked(Phase.COUNTER, self.dealer)
            case [*_, Call.KNOCK, Call.PASS]:
                return Asked(Phase.COUNTER, self._from_dealer(2))
        return None

    def _from_dealer(self, steps: int) -> int:
        return (self.dealer + steps) % SEATS
