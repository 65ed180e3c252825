"""Measures Wippen's computer players on duplicate deals: each side gets the same cards in turn.

python -m benchmarks.wippen                        everything
python -m benchmarks.wippen casual-most times      only these
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks import arena
from kaarten.games.wippen import GAME
from kaarten.games.wippen.moves import Move, trail
from kaarten.games.wippen.rules import Rules
from kaarten.games.wippen.state import State, start
from kaarten.games.wippen.view import View
from kaarten.players.strategy import Level, Player
from kaarten.players.wippen import STRATEGY
from kaarten.players.wippen.effort import COMPILED, EFFORT
from kaarten.players.wippen.endgame import known_hands, perfect_moves
from kaarten.players.wippen.review import open_value, weigh


def takes_most(view: View, rng: Random) -> Move:
    """The baseline: the take with the most cards, or else a trail. Chance breaks ties; it never builds."""
    takes = [move for card in dict.fromkeys(view.hand) for move in view.takes(card)]
    if not takes:
        return trail(rng.choice(view.hand))
    rng.shuffle(takes)
    return max(takes, key=lambda move: len(view.table.cards_used(move)))


def only_trails(view: View, rng: Random) -> Move:
    return trail(rng.choice(view.hand))


PLAYERS: dict[str, Player] = {"most": takes_most, **{str(level): STRATEGY.players[level] for level in Level}}


class Pairing(NamedTuple):
    tested: str
    other: str
    size: int
    """How many deals, or matches, each side gets to play."""
    rules: Rules = Rules()


DEALS = {
    "beginner-most": Pairing("beginner", "most", 400),
    "casual-most": Pairing("casual", "most", 400),
    "casual-beginner": Pairing("casual", "beginner", 400),
    "expert-most": Pairing("expert", "most", 200),
    "expert-casual": Pairing("expert", "casual", 200),
    "three": Pairing("expert", "casual", 80, Rules(players=3)),
    "four": Pairing("expert", "casual", 50, Rules(players=4)),
    "teams": Pairing("expert", "casual", 150, Rules(players=4, teams=True)),
    "five": Pairing("expert", "casual", 25, Rules(players=5, packs=2)),
    "six": Pairing("expert", "casual", 25, Rules(players=6, packs=2)),
}
MATCHES = Pairing("expert", "casual", 75)


def duplicate(pairing: Pairing, is_match: bool, number: int) -> tuple[float, list[float]]:
    """The tested player's mean lead, or share of matches won, over all seatings; and its answer times."""
    rules, tested = pairing.rules, arena.Timed(PLAYERS[pairing.tested])
    results = []
    for side, players in enumerate(arena.seatings(rules, tested, PLAYERS[pairing.other])):
        if is_match:
            results.append(
                100.0 * (arena.play_match(GAME, rules, players, number).table.match_winner == side)
            )
        else:
            score = arena.play_deal(start(rules, GAME.deck(rules, number), 0), players, Random(number)).score
            results.append(score[side] - (sum(score) - score[side]) / (rules.sides - 1))
    return fmean(results), tested.seconds


def strength(pairing: Pairing, is_match: bool, options: argparse.Namespace) -> Iterator[str]:
    size = max(2, round(pairing.size * options.scale))
    numbers = range(options.first, options.first + size)
    results = arena.over_numbers(partial(duplicate, pairing, is_match), numbers, options.jobs)
    figure = arena.mean_and_error([result for result, _ in results], digits=1 if is_match else 2)
    unit = "% of matches" if is_match else " points a deal"
    yield f"{pairing.tested} against {pairing.other}: {figure}{unit} ({size} × {pairing.rules.sides})"
    yield arena.answer_times([seconds for _, times in results for seconds in times])


def turns(
    rules: Rules, player: Callable[[View, Random], Any], number: int
) -> Iterator[tuple[State, View, Move]]:
    state, rng = start(rules, GAME.deck(rules, number), 0), Random(number)
    while state.to_move is not None:
        view = state.view(state.to_move)
        move = player(view, rng)
        yield state, view, move
        state = state.after(move)


def times(options: argparse.Namespace) -> Iterator[str]:
    """On the tables of casual players, and on those where everyone only trails."""
    seatings = [Rules(), Rules(players=4, teams=True), Rules(players=5, packs=2)]
    numbers = range(options.first, options.first + max(1, round(4 * options.scale)))
    for table, player in (("ordinary", PLAYERS["casual"]), ("crowded", only_trails)):
        views = [view for rules in seatings for n in numbers for _, view, _ in turns(rules, player, n)]
        for level in Level:
            timed = arena.Timed(PLAYERS[level])
            for view in views:
                timed(view, Random(0))
            yield f"{level}, {table} tables: {arena.answer_times(timed.seconds)} ({len(views)} moves)"


def review(options: argparse.Namespace) -> Iterator[str]:
    """All of one seat's moves in a two-player deal."""
    for table, player in (("ordinary", PLAYERS["casual"]), ("crowded", only_trails)):
        started = time.perf_counter()
        for state, view, move in list(turns(Rules(), player, options.first))[::2]:
            weigh(view, move, Random(0))
            open_value(state.open_view(view.seat))
        yield f"a deal on {table} tables: {time.perf_counter() - started:.1f} s"


def last_round(options: argparse.Namespace) -> Iterator[str]:
    """How often the whole last round of two players is within the solver's fixed amount of work."""
    numbers = range(options.first, options.first + max(1, round(300 * options.scale)))
    for name in ("casual", "most"):
        views = [list(turns(Rules(), PLAYERS[name], number))[-8][1] for number in numbers]
        solved = sum(perfect_moves(view, known_hands(view), EFFORT) is not None for view in views)
        yield f"solved after {name} play: {solved} of {len(views)}"


PARTS: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    **{name: partial(strength, pairing, False) for name, pairing in DEALS.items()},
    "matches": partial(strength, MATCHES, True),
    "last-round": last_round,
    "times": times,
    "review": review,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Wippen's computer players.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default all")
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of deals")
    parser.add_argument("--first", type=int, default=1, help="the number of the first deal")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play deals side by side")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]!r}: choose from {', '.join(PARTS)}")

    print(f"search code: {'compiled' if EFFORT is COMPILED else 'interpreted'}")
    for part in options.parts or PARTS:
        for line in PARTS[part](options):
            print(f"{part:16}{line}", flush=True)


if __name__ == "__main__":
    main()
