"""The statistics of each game, as tables of words and numbers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kaarten.play.statistics.manille import CALLS
from kaarten.play.statistics.totals import Played, Totals, totals
from kaarten.ui.history.words import NOTHING, average, figure, percentage, signed
from kaarten.ui.words import number, tr

Row = Sequence[str]


class Section(NamedTuple):
    headings: Row
    rows: Sequence[Row]


def sections(games: Sequence[Played], total: Totals) -> list[Section]:
    """For one or more games of one kind."""
    own = _OWN_SECTIONS.get(games[0].summary.game)
    counts = [
        (tr("Won without hints or take-backs"), number(total.won_unaided)),
        (tr("Played with hints or take-backs"), number(total.helped)),
        (tr("Abandoned"), number(total.abandoned)),
    ]
    return [*(own(games, total) if own else ()), Section((tr("Games"), ""), counts)]


def _klondike(games: Sequence[Played], total: Totals) -> list[Section]:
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


def _manille(games: Sequence[Played], total: Totals) -> list[Section]:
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
        *_match_results(total),
        (tr("Card points in a deal, on average (of 60)"), average(sums["card points"], total.deals)),
        (tr("All eight tricks"), number(sums["all tricks"])),
        (tr("Plat"), number(sums["plat"])),
    ]
    headings = (tr("Your call"), tr("Deals"), tr("Won"), tr("Net points a deal"))
    return [Section(headings, calls), Section((tr("Results"), ""), results)]


def _wippen(games: Sequence[Played], total: Totals) -> list[Section]:
    sums = total.tally.sums
    wips = [
        (tr("Wips by your side"), number(sums["wips"])),
        (tr("Wips by the others"), number(sums["wips against"])),
        (tr("Wips in a deal, on average"), average(sums["wips"], total.deals, 2)),
        (tr("Most wips in a deal"), figure(total.tally.bests.get("wips"))),
    ]
    results = [
        *_match_results(total),
        (tr("Points in a deal, on average"), average(sums["points"], total.deals)),
    ]
    return [Section((tr("Wips"), ""), wips), Section((tr("Results"), ""), results)]


def _match_results(total: Totals) -> list[Row]:
    return [
        (tr("Deals played"), number(total.deals)),
        (tr("Widest winning margin"), figure(total.best_lead)),
        (tr("Most points in a deal"), figure(total.tally.bests.get("deal"))),
    ]


_OWN_SECTIONS: dict[str, Callable[[Sequence[Played], Totals], list[Section]]] = {
    "klondike": _klondike,
    "manille": _manille,
    "wippen": _wippen,
}
