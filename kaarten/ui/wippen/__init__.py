"""Wippen's table."""

from kaarten.cards import parse_cards
from kaarten.ui.game_ui import GameUi
from kaarten.ui.wippen import words
from kaarten.ui.wippen.layout import still
from kaarten.ui.wippen.screen import CONTEST
from kaarten.ui.words import tr

UI = GameUi(
    title=lambda: tr("Wippen"),
    blurb=lambda: tr("Take and build cards from the table, and clear it for a wip. For 2 to 6 players."),
    emblem=parse_cards("JC TD 2S AS"),
    open=CONTEST.open,
    screen=CONTEST.screen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
