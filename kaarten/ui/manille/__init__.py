"""Manille's table."""

from kaarten.cards import parse_cards
from kaarten.ui.game_ui import GameUi
from kaarten.ui.manille import words
from kaarten.ui.manille.layout import still
from kaarten.ui.manille.screen import CONTEST
from kaarten.ui.words import tr

UI = GameUi(
    title=lambda: tr("Manille"),
    blurb=lambda: tr("The Flemish café game: you and a partner against two others, with the 10 on top."),
    emblem=parse_cards("TH AH QH KH"),
    open=CONTEST.open,
    screen=CONTEST.screen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
