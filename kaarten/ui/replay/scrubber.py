"""The gestures that only the replay has: dragging along the timeline, the wheel, and keys that repeat."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from kaarten.ui.replay.commands import Ask, GoTo
from kaarten.ui.replay.figures import Timeline
from kaarten.ui.table.view import TableView

_KEYS: dict[int, Ask] = {Qt.Key.Key_Left: Ask.EARLIER, Qt.Key.Key_Right: Ask.LATER}
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_NOTCH = 120


class Scrubber(QObject):
    def __init__(self, table: TableView, command: Callable[[Hashable], None]) -> None:
        super().__init__(table)
        self._table, self._command = table, command
        self._is_dragging = False
        self._turned = 0
        table.installEventFilter(self)
        table.viewport().installEventFilter(self)

    def remove(self) -> None:
        self._table.removeEventFilter(self)
        self._table.viewport().removeEventFilter(self)
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._key(event)
        if isinstance(event, QWheelEvent):
            return self._wheel(event)
        return isinstance(event, QMouseEvent) and watched is not self._table and self._mouse(event)

    def _key(self, event: QKeyEvent) -> bool:
        """These are the menu's shortcuts too, but there they would not repeat."""
        if event.key() not in _KEYS or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._command(_KEYS[event.key()])
        event.accept()
        return True

    def _wheel(self, event: QWheelEvent) -> bool:
        self._turned += event.angleDelta().y()
        notches = int(self._turned / _NOTCH)  # a touchpad sends a notch in many small parts
        self._turned -= notches * _NOTCH
        for _ in range(abs(notches)):
            self._command(Ask.EARLIER if notches > 0 else Ask.LATER)
        return True

    def _mouse(self, event: QMouseEvent) -> bool:
        timeline = next((thing for thing in self._table.picture.things if isinstance(thing, Timeline)), None)
        x, y = event.position().x(), event.position().y()
        if timeline is None or not event.buttons() & Qt.MouseButton.LeftButton:
            self._is_dragging = False
            return False
        if event.type() in _PRESSES:
            self._is_dragging = timeline.box.contains(x, y)
        if self._is_dragging:
            self._command(GoTo(timeline.position_at(x)))
        return self._is_dragging
