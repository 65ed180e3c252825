"""Wippen's table."""

from kaarten.cards import parse_cards
from kaarten.ui.cover import Cover
from kaarten.ui.words import tr

COVER = Cover(
    title=lambda: tr("Wippen"),
    blurb=lambda: tr("Take and build cards from the table, and clear it for a wip. For 2 to 6 players."),
    emblem=parse_cards("JC TD 2S AS"),
)
