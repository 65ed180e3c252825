"""What the window needs of Wippen."""

from kaarten.ui.game_ui import GameUi
from kaarten.ui.wippen import words
from kaarten.ui.wippen.layout import still
from kaarten.ui.wippen.screen import CONTEST

UI = GameUi(
    open=CONTEST.open,
    screen=CONTEST.screen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
