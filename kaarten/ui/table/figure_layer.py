"""Keeps the figures on the screen the same as those of a picture."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from kaarten.ui.table.button import Button
from kaarten.ui.table.card_layer import IN_HAND
from kaarten.ui.table.clock import Clock, ease_in_out
from kaarten.ui.table.figures import Figure, Panel
from kaarten.ui.table.pixmaps import Look, figure_pixmap

_FADE_MS = 160
_LARGE_PANEL = 250


class _LargePanel(QGraphicsRectItem):
    """Paints itself each time, since its pixmap would take megabytes."""

    def __init__(self, panel: Panel, look: Look) -> None:
        super().__init__(panel.box.rect)
        self._panel, self._style = panel, look.style

    def paint(self, painter: QPainter, option: object, widget: object = None) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._panel.paint(painter, self._style)
        painter.restore()


class FigureLayer:
    def __init__(self, scene: QGraphicsScene, clock: Clock) -> None:
        self._scene, self._clock = scene, clock
        self._items: dict[Figure, QGraphicsItem] = {}
        self._layers: dict[QGraphicsItem, int] = {}
        self._look = Look()
        self._touched: Button | None = None

    def show(self, figures: Sequence[tuple[int, Figure]], look: Look, motion: float) -> None:
        """Takes each figure with its layer. Only those that are new get painted."""
        wanted = {figure: layer for layer, figure in figures}
        gone = [figure for figure in self._items if figure not in wanted or look != self._look]
        self._look = look
        for figure in gone:
            self._clock.drop(item := self._items.pop(figure))
            self._scene.removeItem(item)
        replaced = {figure.box: figure for figure in gone}
        new = [figure for figure in wanted if figure not in self._items]
        self._items |= {figure: self._item(figure) for figure in new}
        self._layers = {self._items[figure]: layer for figure, layer in wanted.items()}
        for item, layer in self._layers.items():
            item.setZValue(layer)
        for figure in new:
            self._bring_in(figure, replaced.get(figure.box), motion)

    def touch(self, button: Button | None, pressed: bool = False) -> None:
        """Shows which button the pointer is on."""
        touched = button and replace(button, hovered=True, pressed=pressed)
        if touched == self._touched:
            return
        for shown in (self._touched and replace(self._touched, hovered=False, pressed=False), touched):
            item = shown and self._items.get(replace(shown, hovered=False, pressed=False))
            if shown and isinstance(item, QGraphicsPixmapItem):
                self._paint(item, shown)
        self._touched = touched

    def _item(self, figure: Figure) -> QGraphicsItem:
        item: QGraphicsItem
        if isinstance(figure, Panel) and not figure.radius and not figure.edge:
            item = QGraphicsRectItem(figure.box.rect)
            item.setBrush(QColor(figure.fill))
            item.setPen(Qt.PenStyle.NoPen)
        elif isinstance(figure, Panel) and min(figure.box.width, figure.box.height) > _LARGE_PANEL:
            item = _LargePanel(figure, self._look)
        else:
            item = QGraphicsPixmapItem()
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            self._paint(item, figure)
        self._scene.addItem(item)
        return item

    def _paint(self, item: QGraphicsPixmapItem, figure: Figure) -> None:
        pixmap, corner = figure_pixmap(figure, self._look)
        item.setPixmap(pixmap)
        item.setPos(corner)

    def _bring_in(self, figure: Figure, replaced: Figure | None, motion: float) -> None:
        item = self._items[figure]
        if replaced is None:
            item.setOpacity(0)
            self._clock.run(item, _FADE_MS * motion, item.setOpacity)
        elif isinstance(item, QGraphicsPixmapItem) and (lasts := figure.morph_ms(replaced) * motion):

            def step(share: float) -> None:
                shown = figure.morphed(replaced, ease_in_out(share)) if share < 1 else figure
                self._paint(item, shown)
                item.setZValue(self._layers[item] if shown.box == figure.box else IN_HAND)

            step(0)
            self._clock.run(item, lasts, step)
