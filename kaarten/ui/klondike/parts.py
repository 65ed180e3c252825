"""What the window needs of Klondike."""

from kaarten.ui.desk import Desk, DeskScreen
from kaarten.ui.game_ui import GameUi
from kaarten.ui.klondike import words
from kaarten.ui.klondike.layout import still
from kaarten.ui.klondike.practice_screen import PracticeScreen
from kaarten.ui.klondike.staked_screen import FirstStakeScreen, StakedScreen


def _open(desk: Desk) -> DeskScreen:
    account = desk.account
    if desk.preferences.klondike_practice:
        return PracticeScreen(desk, account.resume_practice() or account.start_practice())
    staked = account.resume_staked()
    return StakedScreen(desk, staked) if staked else FirstStakeScreen(desk)


UI = GameUi(
    open=_open,
    screen=PracticeScreen,
    still=still,
    option_words=words.option_words,
    refusal_words=words.refusal_words,
    move_words=words.move_words,
    keys=words.keys,
)
