"""Manille's table."""

from kaarten.cards import parse_cards
from kaarten.ui.cover import Cover
from kaarten.ui.words import tr

COVER = Cover(
    title=lambda: tr("Manille"),
    blurb=lambda: tr("The Flemish café game: you and a partner against two others, with the 10 on top."),
    emblem=parse_cards("TH AH QH KH"),
)
