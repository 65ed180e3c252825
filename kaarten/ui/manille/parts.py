"""What the window needs of Manille."""

from kaarten.ui.game_ui import GameUi
from kaarten.ui.manille import words
from kaarten.ui.manille.layout import still
from kaarten.ui.manille.screen import CONTEST

UI = GameUi(
    open=CONTEST.open,
    screen=CONTEST.screen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
