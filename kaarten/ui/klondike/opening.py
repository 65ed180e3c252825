"""Which of Klondike's screens the player comes back to."""

from kaarten.ui.desk import Desk, DeskScreen
from kaarten.ui.klondike.practice_screen import PracticeScreen
from kaarten.ui.klondike.staked_screen import FirstStakeScreen, StakedScreen


def open_klondike(desk: Desk) -> DeskScreen:
    account = desk.account
    if desk.preferences.klondike_practice:
        return PracticeScreen(desk, account.resume_practice() or account.start_practice())
    staked = account.resume_staked()
    return StakedScreen(desk, staked) if staked else FirstStakeScreen(desk)
