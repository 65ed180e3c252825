"""A player's stored games, and what may be shown of a record."""

from contextlib import suppress
from dataclasses import replace

from kaarten.games.game import IllegalMove
from kaarten.play.klondike import Practice, Staked
from kaarten.play.match import Match
from kaarten.play.statistics.summary import Summary, read_summary, summarise
from kaarten.play.statistics.totals import Played
from kaarten.records.record import Record, RecordError
from kaarten.storage.store import GameRow, Store


def games_of(store: Store, player: int) -> list[Played]:
    """The oldest first, open games too."""
    return [Played(*row[:-1], _summary(store, row)) for row in store.games(player)]


def disclosed(record: Record) -> Record | None:
    """The record without a deal that is still being played for real; None if nothing is left."""
    match = match_of(record)
    if isinstance(match, Practice):
        return record
    if isinstance(match, Staked):
        return record if match.finished else None  # a full board may still wait for its bonus game
    deals = record.deals[: len(match.complete_deals)]
    return replace(record, deals=deals) if deals else None


def match_of(record: Record) -> Match:
    """One that is not stored, so it earns nothing."""
    mode = record.further.get("mode") if record.game.name == "klondike" else None
    if mode == "staked":
        with suppress(RecordError, IllegalMove):  # a record from elsewhere may have any nonsense for a wager
            staked = Staked(record)
            staked.wager.standing(staked.view)
            return staked
    return Practice(record) if mode == "practice" else Match(record)


def _summary(store: Store, row: GameRow) -> Summary:
    """A migration that changes the figures only has to clear them."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        return read_summary(row.summary or "")
    return summarise(match_of(store.record(row.id)))
