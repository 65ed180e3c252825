"""Klondike in the statistics and the list of past games."""

from collections.abc import Sequence

from kaarten.play.statistics.totals import Played, Totals, totals
from kaarten.ui.history.game_history import GameHistory, Row, RuleSet, Section
from kaarten.ui.history.numbers import average, figure, percentage
from kaarten.ui.words import number, tr


def _sections(games: Sequence[Played], total: Totals) -> list[Section]:
    sums, bests = total.tally.sums, total.tally.bests
    results = [
        (tr("Cards home, on average"), average(sums["cards home"], total.played)),
        (tr("Most cards home"), figure(bests.get("cards home"))),
    ]
    if not sums["staked"]:
        return [Section((tr("Results"), ""), results)]
    results += [
        (tr("Largest win, in credits"), figure(bests.get("winnings"))),
        (tr("Bonus games"), number(sums["bonus games"])),
        (tr("Largest bonus"), figure(bests.get("bonus"))),
    ]
    stakes = sorted({game.summary.rules["stake"] for game in games})
    rows = [
        _stake(stake, totals([g for g in games if g.summary.rules["stake"] == stake])) for stake in stakes
    ]
    headings = (tr("Stake"), tr("Games"), tr("Cards home"), tr("Paid"), tr("Winnings"), tr("Return"))
    return [Section(headings, rows), Section((tr("Results"), ""), results)]


def _stake(stake: int, total: Totals) -> Row:
    sums = total.tally.sums
    return (
        number(stake),
        number(total.played),
        average(sums["cards home"], total.played),
        number(sums["staked"]),
        number(sums["winnings"]),
        percentage(sums["winnings"], sums["staked"]),
    )


def _result_words(game: Played) -> str:
    sums = game.summary.tally.sums
    home = tr("Cleared") if game.summary.won else tr("%n card(s) home", None, sums["cards home"])
    credits = tr("%n credit(s)", None, sums["winnings"]) if sums["staked"] else ""
    return " · ".join(filter(None, (home, credits)))


HISTORY = GameHistory(
    sections=_sections,
    luck_names=lambda: {"aces": tr("Aces not buried"), "stars": tr("Star cards not buried")},
    name_rules=lambda rules: RuleSet(tr("Stake {stake}").format(stake=rules["stake"]), rules),
    result_words=_result_words,
)
