"""Many games added up."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from kaarten.games.game import Score
from kaarten.games.tally import Tally
from kaarten.play.statistics.summary import Summary


class Totals(NamedTuple):
    played: int
    won: int
    abandoned: int
    helped: int
    """Games with a hint or a take-back."""
    won_unaided: int
    streak: int
    """Wins in a row, up to and with the last game."""
    longest_streak: int
    deals: int
    best_lead: int | None
    """The widest margin of a win."""
    tally: Tally


class Played(NamedTuple):
    """A stored game, without its cards."""

    id: int
    slot: str
    played_at: float
    finished: bool
    has_ended: bool
    counted: bool
    summary: Summary

    @property
    def counts(self) -> bool:
        """An abandoned game counts as lost, unless the person never moved in it."""
        return self.counted and self.has_ended and (self.finished or self.summary.begun)


def totals(games: Sequence[Played]) -> Totals:
    """The games come in the order in which they were played."""
    summaries = [game.summary for game in games]
    wins = [summary for summary in summaries if summary.won]
    runs = [len(list(run)) if won else 0 for won, run in groupby(summary.won for summary in summaries)]
    return Totals(
        played=len(games),
        won=len(wins),
        abandoned=sum(not game.finished for game in games),
        helped=sum(summary.helped for summary in summaries),
        won_unaided=sum(not win.helped for win in wins),
        streak=runs[-1] if runs else 0,
        longest_streak=max(runs, default=0),
        deals=sum(summary.deals for summary in summaries),
        best_lead=max((_lead(win.score) for win in wins if win.score[1:]), default=None),
        tally=added(summary.tally for summary in summaries),
    )


def added(tallies: Iterable[Tally]) -> Tally:
    total = Tally()
    for tally in tallies:
        total.add(tally)
    return total


def _lead(score: Score) -> int:
    """Over the nearest rival, whether the highest or the lowest score wins."""
    return min(abs(score[0] - other) for other in score[1:])
