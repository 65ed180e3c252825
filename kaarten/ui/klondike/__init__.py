"""Klondike's table."""

from kaarten.cards import parse_cards
from kaarten.ui.cover import Cover
from kaarten.ui.words import tr

COVER = Cover(
    title=lambda: tr("Klondike"),
    blurb=lambda: tr("Patience for credits: one pass through the stock, star cards and a bonus game."),
    emblem=parse_cards("KS QH JC TD"),
)
