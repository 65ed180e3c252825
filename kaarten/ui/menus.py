"""The menu bar. It is built anew for each screen, whose own entries join the Game menu."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from kaarten.games.catalog import GAMES
from kaarten.ui.commands import Command, Offer, OpenGame
from kaarten.ui.game_ui import ui_for
from kaarten.ui.history.menu import file_offers, player_offers
from kaarten.ui.lessons.menu import lesson_offers
from kaarten.ui.rulebook.menu import rules_offers
from kaarten.ui.words import tr


class WindowCommand(Enum):
    QUIT = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    SHORTCUTS = auto()
    ABOUT = auto()


Entries = Sequence[Offer | None]
"""None is a separator."""

_ROLES: dict[Hashable, QAction.MenuRole] = {
    WindowCommand.QUIT: QAction.MenuRole.QuitRole,
    WindowCommand.ABOUT: QAction.MenuRole.AboutRole,
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
}


def menus(own: Sequence[Offer]) -> dict[str, Entries]:
    games = [
        Offer(ui_for(name).title(), OpenGame(name), shortcut=f"Ctrl+{key}")
        for key, name in enumerate(GAMES, 1)
    ]
    return {
        tr("&File"): [
            *file_offers(),
            None,
            Offer(tr("&Settings…"), Command.SETTINGS, shortcut="Ctrl+,"),
            None,
            Offer(tr("&Quit"), WindowCommand.QUIT, shortcut="Ctrl+Q"),
        ],
        tr("&Game"): [
            Offer(tr("&New game"), Command.NEW_GAME, shortcut="Ctrl+N; F2"),
            *own,
            None,
            Offer(tr("&Undo"), Command.UNDO, shortcut="Ctrl+Z"),
            Offer(tr("&Redo"), Command.REDO, shortcut="Ctrl+Shift+Z; Ctrl+Y"),
            Offer(tr("&Hint"), Command.HINT, shortcut="H; Ctrl+H"),
            None,
            *games,
            Offer(tr("&All games"), Command.HOME, shortcut="Ctrl+0"),
        ],
        tr("&Player"): player_offers(),
        tr("&View"): [
            Offer(tr("&Full screen"), WindowCommand.FULL_SCREEN, shortcut="F11"),
            Offer(tr("&Mute"), WindowCommand.MUTE, shortcut="Ctrl+M"),
        ],
        tr("&Help"): [
            *rules_offers(),
            *lesson_offers(),
            Offer(tr("&Keyboard shortcuts"), WindowCommand.SHORTCUTS, shortcut="Ctrl+K"),
            None,
            Offer(tr("&About Kaarten"), WindowCommand.ABOUT),
        ],
    }


def fill_menu_bar(
    bar: QMenuBar, own: Sequence[Offer], run: Callable[[Hashable], None]
) -> dict[Hashable, QAction]:
    for old in bar.actions():
        if menu := old.menu():
            menu.deleteLater()
    bar.clear()
    actions = {}
    for title, entries in menus(own).items():
        menu = bar.addMenu(title)
        for offer in entries:
            if offer is None:
                menu.addSeparator()
                continue
            action = actions[offer.command] = menu.addAction(offer.text)
            action.setShortcuts(QKeySequence.listFromString(offer.shortcut))
            action.setAutoRepeat(offer.command in (Command.UNDO, Command.REDO))
            action.setMenuRole(_ROLES.get(offer.command, QAction.MenuRole.NoRole))
            action.triggered.connect(lambda _=False, command=offer.command: run(command))
    return actions
