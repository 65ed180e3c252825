"""Klondike's table."""

from kaarten.cards import parse_cards
from kaarten.ui.game_ui import GameUi
from kaarten.ui.klondike import words
from kaarten.ui.klondike.layout import still
from kaarten.ui.klondike.opening import open_klondike
from kaarten.ui.klondike.practice_screen import PracticeScreen
from kaarten.ui.words import tr

UI = GameUi(
    title=lambda: tr("Klondike"),
    blurb=lambda: tr("Patience for credits: one pass through the stock, star cards and a bonus game."),
    emblem=parse_cards("KS QH JC TD"),
    open=open_klondike,
    screen=PracticeScreen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
