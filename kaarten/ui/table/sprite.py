"""One card on the screen."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from kaarten.ui.table.geometry import Pose
from kaarten.ui.table.picture import CardSpot
from kaarten.ui.table.pixmaps import CardPrint, Look, card_pixmap, lifted_shadow

_LIFT_RISE = 0.03  # of the card's width
_FINE_PIXELS = 220  # in motion, a card that wide looks the same unsmoothed, and takes half the time


class Sprite:
    """Holds plain pixmap items, so that painting a frame runs no Python."""

    def __init__(self, scene: QGraphicsScene, spot: CardSpot) -> None:
        self.spot = spot
        """Where it is, or is going."""
        self.layer = 0.0
        """Its height in the picture once it lies still."""
        self.pose = spot.pose
        self.lift = 0.0
        self.casts_shadow = True
        self.worn = spot
        """The spot whose face it shows at this moment."""
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shadow: QGraphicsPixmapItem | None = None
        self._shadow_width = 0.0
        self._shape = (0.0, 1.0, 1.0)
        self._painted: tuple[object, ...] = ()
        self._lies_at: tuple[Pose, Look] | None = None
        self._width = spot.pose.width
        self._look = Look()
        scene.addItem(self.item)

    def wear(self, spot: CardSpot, width: float, look: Look) -> None:
        self.worn = spot
        if self._painted == (painted := (spot.face, spot.star, spot.mark, width, look)):
            return
        self._painted, self._width, self._look = painted, width, look
        pixmap = card_pixmap(CardPrint.of(spot, width, look))
        self.item.setPixmap(pixmap)
        self.item.setOffset(-(pixmap.width() // 2) / look.ratio, -(pixmap.height() // 2) / look.ratio)

    def put(self, pose: Pose, lift: float = 0, turn: float = 0) -> None:
        """`lift` is 0 on the table and 1 in the hand; `turn` goes from 0 to 1 while the card turns over."""
        self.pose, self.lift, self._lies_at = pose, lift, None
        # A card that is only shifted, by whole pixels, is several times cheaper to paint than a scaled one.
        scale, edge_on = pose.width / self._width, max(0.02, abs(math.cos(math.pi * turn)))
        rise = pose.width * _LIFT_RISE * lift
        self.item.setPos(self._whole(pose.x - rise / 2), self._whole(pose.y - rise))
        if (shape := (pose.angle, scale * edge_on, scale)) != self._shape:
            self._shape = shape
            self.item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
            self._smooth(self._width * self._look.ratio < _FINE_PIXELS)
            self.item.setTransform(QTransform().rotate(pose.angle).scale(scale * edge_on, scale))
        if lift or self._shadow_width:
            self._cast_shadow(lift * self.casts_shadow)

    def lay_down(self) -> None:
        """On its spot. A card at an angle is turned once, not each time that another passes over it."""
        if self._lies_at == (lies_at := (self.spot.pose, self._look)):
            return
        self.put(self.spot.pose)
        self._lies_at, self.casts_shadow = lies_at, True
        if self.pose.angle:
            self._smooth(True)
            self.item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def _smooth(self, smooth: bool) -> None:
        modes = Qt.TransformationMode
        self.item.setTransformationMode(modes.SmoothTransformation if smooth else modes.FastTransformation)

    def _cast_shadow(self, lift: float) -> None:
        if self._shadow is None:
            self._shadow = QGraphicsPixmapItem(self.item)
            self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
            self._shadow.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        if lift and self._shadow_width != self._width:
            shadow = lifted_shadow(self._width, self._look.ratio)
            size, drop = shadow.deviceIndependentSize(), self._width * 0.08
            self._shadow.setPixmap(shadow)
            self._shadow.setOffset(
                self._whole((drop - size.width()) / 2), self._whole(drop - size.height() / 2)
            )
        self._shadow_width = self._width if lift else 0
        self._shadow.setOpacity(lift)

    def _whole(self, length: float) -> float:
        return round(length * self._look.ratio) / self._look.ratio
