"""Measures Manille's players on duplicate deals and whole matches, and times the solver and the review."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from benchmarks.arena import (
    Timed,
    answer_times,
    mean_and_error,
    play_deal,
    play_match,
    random_player,
    seatings,
)
from benchmarks.manille.rivals import Program, engine_card, expert_cards, plain_search, policy_alone
from kaarten.games.game import Move
from kaarten.games.manille import GAME
from kaarten.games.manille.moves import Call, Contract
from kaarten.games.manille.rules import BASIC, CLUB, HALF_THE_POINTS, SEATS, Rules
from kaarten.games.manille.state import State, start
from kaarten.games.manille.table import Table
from kaarten.games.manille.view import View
from kaarten.players.manille.beginner import beginner
from kaarten.players.manille.casual import casual
from kaarten.players.manille.encoding import position_of
from kaarten.players.manille.expert import expert, weigh
from kaarten.players.manille.open_hands import open_value
from kaarten.players.strategy import Player
from kaarten.search.manille.solver import Solver

RULES = {"basic": BASIC, "club": CLUB}
DUELS: dict[str, tuple[Player, Player]] = {
    "casual-random": (casual, random_player),
    "casual-beginner": (casual, beginner),
    "policy-casual": (policy_alone, casual),
    "expert-casual": (expert, casual),
    "expert-plain": (expert_cards, plain_search),
}


@dataclass(frozen=True)
class Run:
    rules: Rules
    options: argparse.Namespace

    def numbers(self, count: int) -> range:
        return range(self.options.first, self.options.first + count)

    def deals(self, count: int) -> Iterator[tuple[State, Random]]:
        for number in self.numbers(count):
            yield start(self.rules, GAME.deck(self.rules, number), number % SEATS), Random(number)


def called(state: State, rng: Random) -> State:
    while state.table.trick is None and state.to_move is not None:
        state = state.after(casual(state.view(state.to_move), rng))
    return state


def duel(run: Run, tested: Player, other: Player, alone: bool = False) -> str:
    """With `alone`, the tested player's partner is one of the others."""
    timed, points = Timed(tested), []
    for state, rng in run.deals(run.options.pairs):
        tables = seatings(run.rules, timed, other)
        if alone:
            first = rng.randrange(SEATS)
            for side, players in enumerate(tables):
                players[first & 2 | side] = other
        ends = [play_deal(state, players, rng).table for players in tables]
        points.append(statistics.fmean(table.card_points[side] for side, table in enumerate(ends)))
    return f"{mean_and_error(points)} card points in {len(points)} pairs; {answer_times(timed.seconds)}"


def matches(run: Run) -> str:
    """Each set of decks is played twice, with the seats swapped."""
    timed, wins = Timed(expert), []
    doubles: dict[str, list[int]] = {"mull": [], "blind": [], "knock": [], "counter": []}
    for number in run.numbers(run.options.matches // 2):
        won = 0
        for side, players in enumerate(seatings(run.rules, timed, casual)):
            called_on: dict[int, Table] = {}
            watched = [partial(noting, called_on, player) for player in players]
            end = play_match(GAME, run.rules, watched, number).table
            won += end.match_winner == side
            for table, row in zip(called_on.values(), end.sheet, strict=True):
                for name in doublings_by(side, table):
                    doubles[name].append(row[side] - row[1 - side])
        wins.append(50.0 * won)
    calls = ", ".join(
        f"{name} {sum(s > 0 for s in scores)} of {len(scores)}" for name, scores in doubles.items()
    )
    result = f"{mean_and_error(wins, 1)}% of {2 * len(wins)} matches"
    return f"{result}; deals won after its {calls}; {answer_times(timed.seconds)}"


def noting(tables: dict[int, Table], player: Player, view: View, rng: Random) -> Move:
    """Keeps the last table that was seen of each deal."""
    tables[len(view.table.earlier)] = view.table
    return player(view, rng)


def doublings_by(side: int, table: Table) -> Iterator[str]:
    for seat, call in table.calls:
        if table.rules.side_of(seat) == side:
            if call in (Call.KNOCK, Call.COUNTER):
                yield str(call)
            elif isinstance(call, Contract) and (call.blind or call.trump is None):
                yield "blind" if call.blind else "mull"


def against_engine(run: Run) -> str:
    engine, points = Program(run.options.engine), []
    for dealt, rng in run.deals(run.options.pairs):
        total = 0
        for side in (0, 1):
            state = called(dealt, rng)
            while (seat := state.to_move) is not None:
                if seat % 2 == side:
                    state = state.after(expert(state.view(seat), rng))
                else:
                    state = state.after(engine_card(engine, run.options.engine_ms, dealt, state))
            total += state.table.card_points[side]
        points.append(total / 2)
    engine.close()
    return (
        f"{mean_and_error(points)} card points in {len(points)} pairs, at {run.options.engine_ms} ms a card"
    )


def solver_speed(run: Run) -> str:
    """A peer is asked `hand0 hand1 hand2 hand3 trump leader`, and answers with the value and its seconds."""
    peer = Program(run.options.solver) if run.options.solver and run.rules == CLUB else None
    solver, ours, theirs = Solver(), [], []
    for state, rng in run.deals(run.options.pairs):
        position = position_of(called(state, rng).open_view(0))
        started = time.perf_counter()
        solver.forget()
        value = solver.value(position, HALF_THE_POINTS)
        ours.append(1000 * (time.perf_counter() - started))
        if peer:
            their_value, seconds = peer.ask(*position.hands, position.trump, position.seat)
            if int(their_value) != value:
                raise RuntimeError(f"the solvers disagree on the hands {position.hands}")
            theirs.append(1000 * float(seconds))
    line = f"{mean_and_error(ours)} ms a deal over {len(ours)}"
    if peer:
        peer.close()
        line += f"; the peer {mean_and_error(theirs)} ms ({sum(theirs) / sum(ours):.1f} times), same values"
    return line


def review_time(run: Run) -> str:
    seconds = []
    for state, rng in run.deals(max(2, run.options.pairs // 20)):
        started = time.perf_counter()
        while (seat := state.to_move) is not None:
            move = casual(state.view(seat), rng)
            if seat == 0:
                weigh(state.view(0), move, rng)
                open_value(state.open_view(0))
            state = state.after(move)
        seconds.append(time.perf_counter() - started)
    return f"one seat's moves in each of {len(seconds)} deals: {answer_times(seconds)}"


OTHERS: dict[str, Callable[[Run], str]] = {
    "partner": lambda run: duel(run, expert, casual, alone=True),
    "matches": matches,
    "solver": solver_speed,
    "review": review_time,
    "engine": against_engine,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.manille", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*DUELS, *OTHERS], default=[*DUELS, *OTHERS])
    parser.add_argument("--rules", nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--pairs", type=int, default=200, help="duplicate deals")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--first", type=int, default=1_000_000, help="the first deal's number")
    parser.add_argument("--solver", metavar="PATH", help="a peer's solver for club rules; see solver_speed")
    parser.add_argument("--engine", metavar="PATH", help="a peer's player for club rules; see engine_card")
    parser.add_argument("--engine-ms", type=int, default=50)
    options = parser.parse_args()
    if options.pairs < 2 or options.matches < 4:
        parser.error("a standard error takes at least 2 pairs and 4 matches")
    for name in options.only:
        for rules in options.rules:
            if name == "engine" and (rules != "club" or not options.engine):
                continue
            run = Run(RULES[rules], options)
            print(
                f"{name}, {rules}: {duel(run, *DUELS[name]) if name in DUELS else OTHERS[name](run)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
