"""Stored games in words."""

from typing import Any

from PySide6.QtCore import QDateTime, QLocale

from kaarten.games.catalog import GAMES
from kaarten.games.manille.rules import BASIC, CLUB
from kaarten.play.account import PRACTICE_SLOT, STAKED_SLOT, Account
from kaarten.play.statistics.summary import Summary
from kaarten.play.statistics.totals import Played
from kaarten.storage.ledger import Entry
from kaarten.ui.game_ui import ui_for
from kaarten.ui.words import level_name, number, tr

NOTHING = "–"


def player_name(account: Account) -> str:
    return account.name or tr("First player")


def slot_names() -> dict[str, str]:
    klondike = {STAKED_SLOT: tr("Klondike for credits"), PRACTICE_SLOT: tr("Klondike practice")}
    return klondike | {name: ui_for(name).title() for name in GAMES if name not in klondike}


def entry_names() -> dict[Entry, str]:
    return {
        Entry.OPENING: tr("Starting credits"),
        Entry.STAKE: tr("Stake"),
        Entry.WIN: tr("Winnings"),
        Entry.BONUS: tr("Bonus"),
        Entry.CASH_OUT: tr("Cashed out"),
        Entry.REFILL: tr("Refill"),
    }


def day(seconds: float) -> str:
    pattern = tr("d MMM yyyy", "a date, as QDate formats it")
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)).date(), pattern)


def moment(seconds: float) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(seconds)).time()
    return f"{day(seconds)}, {QLocale().toString(time, QLocale.FormatType.ShortFormat)}"


def decimal(value: float, digits: int = 1) -> str:
    return QLocale().toString(round(value, digits) + 0.0, "f", digits).replace("-", "−")


def signed(value: float, digits: int = 0) -> str:
    return ("+" if round(value, digits) > 0 else "") + decimal(value, digits)


def average(total: float, count: int, digits: int = 1) -> str:
    return decimal(total / count, digits) if count else NOTHING


def percentage(part: int, whole: int) -> str:
    return tr("{percent}%").format(percent=decimal(100 * part / whole, 0)) if whole else NOTHING


def figure(value: int | None) -> str:
    return NOTHING if value is None else number(value)


def opponents_words(summary: Summary) -> str:
    if summary.level:
        return level_name(summary.level)
    return tr("Mixed levels") if len(summary.score) > 1 else ""


def rules_words(game: str, rules: dict[str, Any]) -> str:
    """The rule set's usual name, and then how it differs from that."""
    usual, parts = GAMES[game].rules().as_mapping(), []
    if game == "klondike":
        return tr("Stake {stake}").format(stake=rules["stake"])
    if game == "manille":
        is_club = all(
            rules[name] == value for name, value in CLUB.as_mapping().items() if value != usual[name]
        )
        usual = (CLUB if is_club else BASIC).as_mapping()
        parts.append(tr("Club rules") if is_club else tr("Basic rules"))
    if "players" in rules:
        parts.append(tr("%n player(s)", None, rules["players"]))
        usual["players"] = rules["players"]
    words = ui_for(game).option_words()
    for name, value in rules.items():
        if value != usual[name]:
            plain = (tr("yes") if value else tr("no")) if isinstance(value, bool) else str(value)
            shown = words[name].values.get(value, plain)
            parts.append(tr("{rule}: {value}").format(rule=words[name].label, value=shown))
    return " · ".join(parts)


def result_words(game: Played) -> str:
    summary = game.summary
    if summary.game == "klondike":
        home = tr("%n card(s) home", None, summary.tally.sums["cards home"])
        sums = summary.tally.sums
        credits = tr("%n credit(s)", None, sums["winnings"]) if sums["staked"] else ""
        return " · ".join(filter(None, (tr("Cleared") if summary.won else home, credits)))
    score = "–".join(map(str, summary.score))
    if not game.finished:
        return tr("Abandoned at {score}").format(score=score)
    return tr("Won {score}").format(score=score) if summary.won else tr("Lost {score}").format(score=score)


def help_words(summary: Summary) -> str:
    hints = tr("%n hint(s)", None, summary.hints) if summary.hints else ""
    take_backs = tr("%n take-back(s)", None, summary.take_backs) if summary.take_backs else ""
    return ", ".join(filter(None, (hints, take_backs)))
