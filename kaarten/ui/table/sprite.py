"""One card on the screen."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from kaarten.ui.table.geometry import Pose
from kaarten.ui.table.picture import CardSpot
from kaarten.ui.table.pixmaps import Look, card_pixmap, lifted_shadow

_LIFT_GROWTH = 0.05


class Sprite:
    """Holds plain pixmap items, so that painting a frame runs no Python."""

    def __init__(self, scene: QGraphicsScene, spot: CardSpot) -> None:
        self.spot = spot
        """Where it is, or is going."""
        self.layer = 0.0
        """Its height in the picture once it lies still."""
        self.pose = spot.pose
        self.lift = 0.0
        self.worn = spot
        """The spot whose face it shows at this moment."""
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shadow = QGraphicsPixmapItem(self.item)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._shadow.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shadow.hide()
        self._painted: tuple[object, ...] = ()
        self._width = spot.pose.width
        self._look = Look()
        scene.addItem(self.item)

    def wear(self, spot: CardSpot, width: float, look: Look) -> None:
        self.worn = spot
        if self._painted == (painted := (spot.face, spot.star, spot.mark, width, look)):
            return
        self._painted, self._width, self._look = painted, width, look
        pixmap = card_pixmap(spot.face, spot.star, spot.mark, width, look)
        self.item.setPixmap(pixmap)
        self.item.setOffset(-(pixmap.width() // 2) / look.ratio, -(pixmap.height() // 2) / look.ratio)

    def put(self, pose: Pose, lift: float = 0, turn: float = 0) -> None:
        """`lift` is 0 on the table and 1 in the hand; `turn` goes from 0 to 1 while the card turns over."""
        self.pose, self.lift = pose, lift
        scale = pose.width / self._width * (1 + _LIFT_GROWTH * lift)
        edge_on = max(0.02, abs(math.cos(math.pi * turn)))
        ratio = self._look.ratio
        self.item.setPos(round(pose.x * ratio) / ratio, round(pose.y * ratio) / ratio)
        self.item.setTransform(QTransform().rotate(pose.angle).scale(scale * edge_on, scale))
        self._shadow.setVisible(lift > 0)
        if lift > 0:
            shadow = lifted_shadow(self._width)
            drop = self._width * 0.07 * lift
            self._shadow.setPixmap(shadow)
            self._shadow.setOffset(drop / 2 - shadow.width() / 2, drop - shadow.height() / 2)
            self._shadow.setOpacity(lift)
