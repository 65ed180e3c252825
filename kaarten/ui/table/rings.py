"""Outlines above the cards: the keyboard's focus, and the places that accept a dragged card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from kaarten.ui.table.card_layer import IN_HAND
from kaarten.ui.table.geometry import Box


class Ring:
    """A bright line inside a dark one, so that it shows on paper and on the cloth."""

    def __init__(self, scene: QGraphicsScene, colour: str) -> None:
        self._scene, self._colour = scene, QColor(colour)
        self._dark = QGraphicsPathItem()
        self._bright = QGraphicsPathItem(self._dark)
        self._dark.setZValue(IN_HAND - 1)
        scene.addItem(self._dark)

    def show(self, box: Box, line: float, angle: float = 0, filled: bool = False) -> None:
        path, room = QPainterPath(), box.inset(-line / 2)
        path.addRoundedRect(
            QRectF(-room.width / 2, -room.height / 2, room.width, room.height), 3 * line, 3 * line
        )
        wash = QColor(self._colour)
        wash.setAlpha(95 if filled else 0)
        self._dark.setPen(QPen(QColor("#c0101010"), line * 1.8))
        self._bright.setPen(QPen(self._colour, line))
        self._bright.setBrush(wash)
        self._dark.setPath(path)
        self._bright.setPath(path)
        self._dark.setPos(box.mid_x, box.mid_y)
        self._dark.setRotation(angle)
        self._dark.show()

    def hide(self) -> None:
        self._dark.hide()

    def remove(self) -> None:
        self._scene.removeItem(self._dark)
