"""The menu bar, which follows the screen on the table."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from kaarten.ui.commands import Command, Offer
from kaarten.ui.menus import Entries, WindowCommand

_ROLES: dict[Hashable, QAction.MenuRole] = {
    WindowCommand.QUIT: QAction.MenuRole.QuitRole,
    WindowCommand.ABOUT: QAction.MenuRole.AboutRole,
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
}


class MenuBar(QMenuBar):
    def __init__(self, run: Callable[[Hashable], None]) -> None:
        super().__init__()
        self.by_command: dict[Hashable, QAction] = {}
        self._run = run
        self._shown: Mapping[str, Entries] = {}

    def show_menus(self, menus: Mapping[str, Entries]) -> None:
        if menus == self._shown:
            return
        for old in self.actions():
            if menu := old.menu():
                menu.deleteLater()
        self.clear()
        self._shown, self.by_command = menus, {}
        for title, entries in menus.items():
            self._fill(self.addMenu(title), entries)

    def _fill(self, menu: QMenu, entries: Entries) -> None:
        for offer in entries:
            if offer is None:
                menu.addSeparator()
            else:
                self.by_command[offer.command] = self._add(menu, offer)

    def _add(self, menu: QMenu, offer: Offer) -> QAction:
        action = menu.addAction(offer.text)
        action.setShortcuts(QKeySequence.listFromString(offer.shortcut))
        action.setAutoRepeat(offer.command in (Command.UNDO, Command.REDO))
        action.setMenuRole(_ROLES.get(offer.command, QAction.MenuRole.NoRole))
        action.triggered.connect(lambda: self._run(offer.command))
        return action
