"""The count of a Manille deal, with each multiplier spelled out."""

from kaarten.games.manille.rules import HALF_THE_POINTS
from kaarten.games.manille.table import Doubling, Table
from kaarten.play.seats import PERSON
from kaarten.ui.furniture.report import Report, Row
from kaarten.ui.words import team_names, tr


def doubling_name(doubling: Doubling) -> str:
    return {
        Doubling.MULL: tr("Mull (no trump)"),
        Doubling.BLIND: tr("Called blind"),
        Doubling.KNOCK: tr("Knocked"),
        Doubling.COUNTER: tr("Countered"),
        Doubling.AFTER_PLAT: tr("After a plat"),
        Doubling.ALL_TRICKS: tr("Kapot (all tricks)"),
    }[doubling]


def report(table: Table) -> Report:
    points, scored = table.card_points, table.sheet[-1]

    def for_winner(text: str) -> list[str]:
        return [text if side_points > HALF_THE_POINTS else "" for side_points in points]

    rows = [Row(tr("Card points"), [str(side_points) for side_points in points])]
    if any(scored):
        rows.append(
            Row(
                tr("Above {half}").format(half=HALF_THE_POINTS),
                for_winner(str(max(points) - HALF_THE_POINTS)),
            )
        )
        rows += [Row(doubling_name(doubling), for_winner("×2")) for doubling in table.doublings]
        if table.multiplier < 2 ** len(table.doublings):
            rows.append(Row(tr("Together at most"), for_winner(f"×{table.multiplier}")))
    rows.append(Row(tr("This deal"), [str(side_score) for side_score in scored], is_total=True))
    rows.append(Row(tr("Match"), [str(side_score) for side_score in table.score], is_total=True))
    return Report(team_names(), rows, _verdict(table), table.match_winner is not None)


def _verdict(table: Table) -> str:
    ours, scored = table.rules.side_of(PERSON), table.sheet[-1]
    if table.match_winner is not None:
        return (
            tr("Your team wins the match!") if table.match_winner == ours else tr("The others win the match.")
        )
    if not any(scored):
        return tr("Plat! The next deal counts double.")
    if scored[ours]:
        return tr("Your team scores %n point(s).", None, scored[ours])
    return tr("The others score %n point(s).", None, max(scored))
