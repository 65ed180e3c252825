"""What the history pages ask of a game. Its folder may have a history.py that defines one `HISTORY`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kaarten.games.catalog import optional_module
from kaarten.play.statistics.totals import Played, Totals
from kaarten.ui.history.numbers import figure
from kaarten.ui.words import number, tr

Row = Sequence[str]


class Section(NamedTuple):
    headings: Row
    rows: Sequence[Row]


class RuleSet(NamedTuple):
    name: str
    options: dict[str, Any]
    """The values that the name stands for."""


def score_words(game: Played) -> str:
    score = "–".join(map(str, game.summary.score))
    if not game.finished:
        return tr("Abandoned at {score}").format(score=score)
    return (tr("Won {score}") if game.summary.won else tr("Lost {score}")).format(score=score)


def match_results(total: Totals) -> list[Row]:
    return [
        (tr("Deals played"), number(total.deals)),
        (tr("Widest winning margin"), figure(total.best_lead)),
        (tr("Most points in a deal"), figure(total.tally.bests.get("deal"))),
    ]


@dataclass(frozen=True)
class GameHistory:
    sections: Callable[[Sequence[Played], Totals], list[Section]] = lambda games, total: []
    """Its own tables of statistics, for one or more games."""
    luck_names: Callable[[], Mapping[str, str]] = dict
    """For each kind of card in its tally's luck."""
    luck_remark: Callable[[], str] = str
    name_rules: Callable[[dict[str, Any]], RuleSet] = lambda rules: RuleSet("", {})
    result_words: Callable[[Played], str] = score_words


def history_of(game: str) -> GameHistory:
    module = optional_module("ui", game, "history")
    return module.HISTORY if module else GameHistory()
