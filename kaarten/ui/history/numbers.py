"""Figures as the language writes them."""

from PySide6.QtCore import QLocale

from kaarten.ui.words import number, tr

NOTHING = "–"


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
