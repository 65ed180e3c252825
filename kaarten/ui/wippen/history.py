"""Wippen in the statistics and the list of past games."""

from collections.abc import Sequence
from typing import Any

from kaarten.play.statistics.totals import Played, Totals
from kaarten.ui.history.game_history import GameHistory, RuleSet, Section, match_results
from kaarten.ui.history.numbers import average, figure
from kaarten.ui.words import number, tr


def _sections(games: Sequence[Played], total: Totals) -> list[Section]:
    sums = total.tally.sums
    wips = [
        (tr("Wips by your side"), number(sums["wips"])),
        (tr("Wips by the others"), number(sums["wips against"])),
        (tr("Wips in a deal, on average"), average(sums["wips"], total.deals, 2)),
        (tr("Most wips in a deal"), figure(total.tally.bests.get("wips"))),
    ]
    results = [
        *match_results(total),
        (tr("Points in a deal, on average"), average(sums["points"], total.deals)),
    ]
    return [Section((tr("Wips"), ""), wips), Section((tr("Results"), ""), results)]


def _name_rules(rules: dict[str, Any]) -> RuleSet:
    return RuleSet(tr("%n player(s)", None, rules["players"]), {"players": rules["players"]})


HISTORY = GameHistory(
    sections=_sections,
    luck_names=lambda: {
        "tens": tr("Tens"),
        "aces": tr("Aces"),
        "ten of diamonds": tr("Ten of diamonds"),
        "spades": tr("Spades"),
    },
    name_rules=_name_rules,
)
