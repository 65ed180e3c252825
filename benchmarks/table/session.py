"""The real window, in a process of its own on a virtual screen."""

import gc
import multiprocessing
import os
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, QTimer

from benchmarks.table.screen import virtual_screen
from kaarten.play.account import Account
from kaarten.storage.store import Store
from kaarten.ui.app import application
from kaarten.ui.preferences import Preferences
from kaarten.ui.thinker import Thinker
from kaarten.ui.window import Window

Measure = Callable[[Window], Iterable[str]]


def in_window(measure: Measure, width: int, height: int, scale: int = 1) -> list[str]:
    spawning = multiprocessing.get_context("spawn")
    with virtual_screen(width, height) as screen, ProcessPoolExecutor(1, spawning) as pool:
        environment = screen.environment | {"QT_SCALE_FACTOR": str(scale)}
        return pool.submit(_measured, measure, environment).result()


def _measured(measure: Measure, environment: dict[str, str]) -> list[str]:
    os.environ.update(environment)
    app = application()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        preferences = Preferences(QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat))
        window = Window(Account.first(store), preferences, Thinker(app))
        window.open_game(None)
        window.setGeometry(window.screen().geometry())
        window.show()
        wait(300)
        gc.freeze()  # as a launch does
        lines = list(measure(window))
        window.close()
        store.close()
    return lines


def wait(milliseconds: int) -> None:
    loop, timer = _alarm()
    timer.start(milliseconds)
    loop.exec()


@cache
def _alarm() -> tuple[QEventLoop, QTimer]:
    loop, timer = QEventLoop(), QTimer(singleShot=True)
    timer.timeout.connect(loop.quit)
    return loop, timer


def wait_for_rest(window: Window, poll: int = 40) -> None:
    wait(0)
    while not window.table.is_at_rest:
        wait(poll)
