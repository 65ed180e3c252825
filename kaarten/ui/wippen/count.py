"""The count of a Wippen deal, line by line."""

from kaarten.games.wippen.count import Item, Line
from kaarten.games.wippen.table import Table
from kaarten.play.seats import PERSON
from kaarten.ui.furniture.report import Report, Row
from kaarten.ui.words import team_names, tr


def side_names(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    return team_names() if table.rules.teams else names


def report(table: Table, names: tuple[str, ...]) -> Report:
    rows = [
        *map(_row, table.count),
        Row(tr("This deal"), [str(points) for points in table.sheet[-1]], is_total=True),
        Row(tr("Match"), [str(points) for points in table.score], is_total=True),
    ]
    return Report(side_names(table, names), rows, _verdict(table, names), table.match_winner is not None)


def _row(line: Line) -> Row:
    label = {
        Item.WIPS: tr("Wips"),
        Item.TEN_OF_DIAMONDS: tr("10 of diamonds"),
        Item.TWO_OF_SPADES: tr("2 of spades"),
        Item.ACES: tr("Aces"),
        Item.MOST_CARDS: tr("Most cards"),
        Item.MOST_SPADES: tr("Most spades"),
    }[line.item]
    cells = [str(points or "–") for points in line.points]
    if line.item in (Item.MOST_CARDS, Item.MOST_SPADES):
        cells = [f"{cell} ({held})" for cell, held in zip(cells, line.held, strict=True)]
    return Row(label, cells)


def _verdict(table: Table, names: tuple[str, ...]) -> str:
    winner, ours = table.match_winner, table.rules.side_of(PERSON)
    if winner is None:
        if max(table.score) >= table.rules.target:
            return tr("A tie at the top: the match goes on.")
        points = table.sheet[-1][ours]
        return (
            tr("Your team scores %n point(s).", None, points)
            if table.rules.teams
            else tr("You score %n point(s).", None, points)
        )
    if table.rules.teams:
        return tr("Your team wins the match!") if winner == ours else tr("The others win the match.")
    return (
        tr("You win the match!")
        if winner == ours
        else tr("{name} wins the match.").format(name=names[winner])
    )
