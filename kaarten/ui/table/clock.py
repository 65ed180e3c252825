"""One animation that drives all motion on the table, and stops when nothing moves."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, Signal


class Pace(NamedTuple):
    """Factors on how long cards take to move, and on how long they lie between moves."""

    motion: float = 1
    pause: float = 1


@dataclass
class _Tween:
    starts: float
    lasts: float
    step: Callable[[float], None]


class Clock(QAbstractAnimation):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: dict[Hashable, _Tween] = {}

    @property
    def is_still(self) -> bool:
        return not self._tweens

    def run(self, key: Hashable, lasts: float, step: Callable[[float], None], delay: float = 0) -> None:
        """Calls `step` with growing shares, and last with exactly 1. It replaces what ran under `key`."""
        self.drop(key)
        if lasts + delay <= 0:
            step(1)
            return
        if self.state() != QAbstractAnimation.State.Running:
            self.start()
        self._tweens[key] = _Tween(self.currentTime() + delay, max(1, lasts), step)

    def drop(self, key: Hashable) -> None:
        self._tweens.pop(key, None)

    def is_running(self, key: Hashable) -> bool:
        return key in self._tweens

    def finish(self, key: Hashable) -> None:
        if tween := self._tweens.pop(key, None):
            tween.step(1)

    def finish_all(self) -> None:
        for key in list(self._tweens):
            self.finish(key)
        self.stop()
        self.ticked.emit()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        if not now:  # the call that start() makes
            return
        for key, tween in list(self._tweens.items()):
            if now >= tween.starts + tween.lasts:
                self.finish(key)
            elif now >= tween.starts:
                tween.step((now - tween.starts) / tween.lasts)
        if not self._tweens:
            self.stop()
        self.ticked.emit()


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)
