"""Manille in the statistics and the list of past games."""

from collections.abc import Sequence
from typing import Any

from kaarten.games.manille.rules import BASIC, CLUB
from kaarten.games.manille.statistics import CALLS
from kaarten.play.statistics.totals import Played, Totals
from kaarten.ui.history.game_history import GameHistory, RuleSet, Section, match_results
from kaarten.ui.history.numbers import NOTHING, average, percentage, signed
from kaarten.ui.words import number, tr


def _sections(games: Sequence[Played], total: Totals) -> list[Section]:
    sums = total.tally.sums
    names = (
        tr("Trump"),
        tr("Mull"),
        tr("Trump, blind"),
        tr("Mull, blind"),
        tr("Knock"),
        tr("Counter"),
        tr("No call"),
    )
    calls = [
        (
            name,
            number(sums[call]),
            percentage(sums[f"{call} won"], sums[call]),
            signed(sums[f"{call} points"] / sums[call], 1) if sums[call] else NOTHING,
        )
        for call, name in zip(CALLS, names, strict=True)
    ]
    results = [
        *match_results(total),
        (tr("Card points in a deal, on average (of 60)"), average(sums["card points"], total.deals)),
        (tr("All eight tricks"), number(sums["all tricks"])),
        (tr("Plat"), number(sums["plat"])),
    ]
    headings = (tr("Your call"), tr("Deals"), tr("Won"), tr("Net points a deal"))
    return [Section(headings, calls), Section((tr("Results"), ""), results)]


def _name_rules(rules: dict[str, Any]) -> RuleSet:
    basic, club = BASIC.as_mapping(), CLUB.as_mapping()
    is_club = all(rules[name] == value for name, value in club.items() if value != basic[name])
    return RuleSet(tr("Club rules"), club) if is_club else RuleSet(tr("Basic rules"), basic)


HISTORY = GameHistory(
    sections=_sections,
    luck_names=lambda: {"trumps": tr("Trumps"), "tens": tr("Tens"), "aces": tr("Aces")},
    luck_remark=lambda: tr(
        "Trumps that you named yourself after looking are a choice, so they are not counted."
    ),
    name_rules=_name_rules,
)
