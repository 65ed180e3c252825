"""Stored games in words."""

from typing import Any

from PySide6.QtCore import QDateTime, QLocale

from kaarten.games.catalog import GAMES
from kaarten.play.account import PRACTICE_SLOT, STAKED_SLOT, Account
from kaarten.play.statistics.summary import Summary
from kaarten.play.statistics.totals import Played
from kaarten.storage.ledger import Entry
from kaarten.ui.cover import cover_of
from kaarten.ui.game_ui import ui_for
from kaarten.ui.history.game_history import history_of
from kaarten.ui.words import level_name, tr


def player_name(account: Account) -> str:
    return account.name or tr("First player")


def slot_names() -> dict[str, str]:
    klondike = {STAKED_SLOT: tr("Klondike for credits"), PRACTICE_SLOT: tr("Klondike practice")}
    return klondike | {name: cover_of(name).title() for name in GAMES if name not in klondike}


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


def opponents_words(summary: Summary) -> str:
    if summary.level:
        return level_name(summary.level)
    return tr("Mixed levels") if len(summary.score) > 1 else ""


def rules_words(game: str, rules: dict[str, Any]) -> str:
    """The rule set's usual name, and then how it differs from that."""
    name, named = history_of(game).name_rules(rules)
    usual, parts = GAMES[game].rules().as_mapping() | named, [name]
    words = ui_for(game).option_words()
    for option, value in rules.items():
        if value != usual[option]:
            plain = (tr("yes") if value else tr("no")) if isinstance(value, bool) else str(value)
            shown = words[option].values.get(value, plain)
            parts.append(tr("{rule}: {value}").format(rule=words[option].label, value=shown))
    return " · ".join(filter(None, parts))


def result_words(game: Played) -> str:
    return history_of(game.summary.game).result_words(game)


def help_words(summary: Summary) -> str:
    hints = tr("%n hint(s)", None, summary.hints) if summary.hints else ""
    take_backs = tr("%n take-back(s)", None, summary.take_backs) if summary.take_backs else ""
    return ", ".join(filter(None, (hints, take_backs)))
