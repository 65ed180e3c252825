"""Klondike's two kinds of game: for a stake, and for practice."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace

from kaarten.cards import FULL_PACK, Deck, parse_cards
from kaarten.games.game import IllegalMove, Move
from kaarten.games.klondike import GAME
from kaarten.games.klondike.bonus import Guess, bonus_pack
from kaarten.games.klondike.moves import Action, Why
from kaarten.games.klondike.rules import STARS, Rules
from kaarten.games.klondike.view import View
from kaarten.games.klondike.wager import Standing, Wager, may_undo
from kaarten.games.tally import Tally
from kaarten.play.match import Match, Moved, new_deal
from kaarten.records.record import Record, RecordError
from kaarten.storage.ledger import Booking, Entry

SHORT_NUMBERS = 10**9


def practice_record(number: int | None = None) -> Record:
    """A random practice deal has a short number, one that a player can pass on."""
    rules = Rules()
    number = secrets.randbelow(SHORT_NUMBERS) if number is None else number
    return Record(GAME, rules, 0, (new_deal(GAME, rules, number),), {"mode": "practice"})


def staked_record(stake: int, meter: int, number: int | None = None) -> Record:
    rules = Rules(stake)
    deal = new_deal(GAME, rules, number)
    assert deal.number is not None
    return with_wager(Record(GAME, rules, 0, (deal,)), Wager(meter, bonus_pack(deal.number)))


def with_wager(record: Record, wager: Wager) -> Record:
    bonus = {"pack": str(Deck(wager.bonus_pack)), "guesses": list(wager.guesses)}
    return record.with_further(
        mode="staked", star_meter=wager.meter_at_deal, bonus=bonus, cashed_out=wager.cashed_out
    )


def mode_of(record: Record) -> object:
    """What a record of Klondike says that it is: "staked" or "practice". None for another game."""
    return record.further.get("mode") if record.game is GAME else None


def wager_of(record: Record) -> Wager:
    """Raises RecordError unless the record has what `with_wager` writes."""
    match record.further:
        case {"star_meter": int(meter), "bonus": {"pack": str(cards), "guesses": [*guesses]}}:
            with suppress(ValueError):
                pack, cashed_out = parse_cards(cards), record.further.get("cashed_out")
                if 0 <= meter < STARS and len(pack) == len(FULL_PACK):
                    return Wager(meter, pack, tuple(map(Guess, guesses)), cashed_out)
    raise RecordError("a staked game needs a 'star_meter' from 0 to 9, and a 'bonus' with a pack and guesses")


class Practice(Match):
    """No credits, and every move can be taken back, the last one too."""

    @property
    def can_undo(self) -> bool:
        return bool(self.moves)

    @property
    def has_secret_cards(self) -> bool:
        return False

    def open_views(self) -> list[View]:
        """The deal and the position after each move, with all cards shown."""
        views: list[View] = [state.open_view(0) for state in self._states]  # type: ignore[misc]
        return views

    def go_back_to(self, moves_kept: int) -> None:
        if moves_kept < len(self.moves):
            self._go_back(moves_kept)


class Staked(Match):
    """Books what the rules in games/klondike/wager.py work out."""

    _standing: tuple[Record, Standing] | None = None
    """With the record that it follows from: the table asks for it many times a move."""

    @property
    def wager(self) -> Wager:
        return wager_of(self.record)

    @property
    def standing(self) -> Standing:
        if self._standing is None or self._standing[0] is not self.record:
            self._standing = self.record, self.wager.standing(self.view)
        return self._standing[1]

    @property
    def finished(self) -> bool:
        return self.standing.settled

    @property
    def has_secret_cards(self) -> bool:
        """A cleared board may still wait for its bonus game, whose cards follow from the deal's number."""
        return not self.finished

    @property
    def awaits_person(self) -> bool:
        return super().awaits_person and not self.standing.in_bonus

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and may_undo(self._states[-2].view(0), self.view)  # type: ignore[arg-type]

    @property
    def booking(self) -> Booking:
        board, wager, standing = self.view, self.wager, self.standing
        amounts = {Entry.STAKE: -board.rules.stake}
        if standing.settled:
            amounts[Entry.WIN] = board.winnings
            if standing.bonus:
                amounts[Entry.BONUS] = standing.bonus.prize
            if wager.cashed_out:
                amounts[Entry.CASH_OUT] = -standing.winnings
        return Booking(amounts, {board.rules.stake: standing.meter % STARS})

    def tally(self) -> Tally:
        from kaarten.games.klondike.statistics import count_luck, count_wager

        tally = super().tally()
        if self.finished:
            count_wager(self.view.rules, self.standing, tally)
            count_luck(self.view.rules, self.record.deals[0].deck, tally)
        return tally

    def play(self, move: Move) -> Moved:
        if self.standing.in_bonus:
            raise IllegalMove(Why.BONUS_FIRST)
        return super().play(move)

    def guess(self, guess: Guess) -> None:
        self._store(with_wager(self.record, self.wager.after(self.view, guess)))

    def finish(self) -> None:
        """Ends the game wherever it stands; in a bonus game, with the prize reached."""
        if self.standing.in_bonus:
            self.guess(Guess.TAKE)
        if not self.state.over:
            self.play(Action.FINISH)

    def answer_cash_out(self, accepted: bool) -> None:
        if self.standing.cash_out_offered:
            self._store(with_wager(self.record, replace(self.wager, cashed_out=accepted)))
