"""Starts the application: its folders, its data and its window."""

import signal
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from kaarten import __version__
from kaarten.play.account import Account
from kaarten.storage.store import Store
from kaarten.ui.art.icon import app_icon
from kaarten.ui.language import Language
from kaarten.ui.preferences import Preferences
from kaarten.ui.thinker import Thinker
from kaarten.ui.window import Window

_PIXMAP_CACHE_KIB = 24 * 1024


class Launch(NamedTuple):
    game: str | None = None
    data_dir: Path | None = None
    size: tuple[int, int] | None = None
    screenshot: Path | None = None
    language: str | None = None


def run(launch: Launch) -> int:
    app = QApplication(["kaarten"])
    app.setApplicationName("Kaarten")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("kaarten")
    app.setWindowIcon(app_icon())
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KIB)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored already

    folder = launch.data_dir or Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    )
    store = Store(folder)
    preferences = Preferences(QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat))
    window = Window(
        Account.first(store),
        preferences,
        Thinker(app),
        Language(launch.language) if launch.language else None,
    )
    window.open_game(launch.game)
    _place(window, launch, preferences)
    window.show()
    if launch.screenshot:
        _photograph_at_rest(window, launch.screenshot)
    status = app.exec()
    if not launch.size:
        preferences.window_geometry = window.saveGeometry()
    window.close()
    preferences.settings.sync()
    store.close()
    return status


def _place(window: Window, launch: Launch, preferences: Preferences) -> None:
    if launch.size:
        window.resize(*launch.size)
    elif not window.restoreGeometry(preferences.window_geometry):
        window.resize(window.screen().availableSize() * 0.85)


def _photograph_at_rest(window: Window, path: Path) -> None:
    def photograph() -> None:
        if not window.table.is_at_rest:
            return
        timer.stop()
        if not (saved := window.grab().save(str(path), "PNG")):
            print(f"kaarten: can't write the screenshot to {path}", file=sys.stderr)
        QApplication.exit(0 if saved else 1)

    timer = QTimer(window, interval=30)
    timer.timeout.connect(photograph)
    timer.start()
