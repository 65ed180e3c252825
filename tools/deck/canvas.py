"""An engraver's tools: outlined shapes, swelling lines, hatching and borders, written out as plain SVG.

QtSvg cannot clip, so the canvas cuts the geometry itself.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from kaarten.ui.art.paths import parse_path
from tools.deck.palette import INK
from tools.deck.svg import path_data

Outline = str | QPainterPath

LINE = 1.15
_FINE = 8  # Qt flattens curves when it cuts them; cutting an enlargement keeps them round
_ENLARGE, _REDUCE = QTransform.fromScale(_FINE, _FINE), QTransform.fromScale(1 / _FINE, 1 / _FINE)


class Canvas:
    def __init__(self) -> None:
        self._drawn: list[tuple[QPainterPath, str]] = []
        self._transform = QTransform()
        self._clips: list[QPainterPath] = []

    @property
    def elements(self) -> list[str]:
        return [element for _, element in self._drawn]

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """Moves the origin. Outlines keep their width at any scale."""
        before = self._transform
        self._transform = placement(x, y, scale, turn, flip) * before
        yield
        self._transform = before

    @contextmanager
    def within(self, outline: Outline) -> Iterator[None]:
        self._clips.append(_ENLARGE.map(self._transform.map(as_path(outline))))
        yield
        self._clips.pop()

    @contextmanager
    def panel(self, outline: Outline, colour: str, line: float = LINE) -> Iterator[None]:
        """A shape that holds whatever is drawn in the block; its outline goes on last."""
        self.fill(outline, colour)
        with self.within(outline):
            yield
        self.shape(outline, "none", line)

    def both_sides(self) -> Iterator[None]:
        """Runs a loop's body twice, the second time mirrored."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    def shape(self, outline: Outline, colour: str, line: float = LINE, ink: str = INK) -> None:
        stroke = f' stroke="{ink}" stroke-width="{line:g}"' if line else ""
        path = self._cut(as_path(outline))
        if data := path_data(path):
            if colour != "none":
                self._forget_what_is_under(path)
            self._drawn.append((path, f'<path fill="{colour}"{stroke} d="{data}"/>'))

    def fill(self, outline: Outline, colour: str) -> None:
        self.shape(outline, colour, 0)

    def line(self, curves: str, width: float = 1.1, colour: str = INK) -> None:
        """Strokes that swell in the middle and end in a point, one for each M."""
        for curve in curves.split("M")[1:]:
            self.fill(_swelling(_points(parse_path("M" + curve)), width), colour)

    def hatch(self, first: str, last: str, count: int, width: float = 0.9, colour: str = INK) -> None:
        """Strokes that change evenly from one curve into another: hair, folds and shading."""
        starts, ends = _points(parse_path(first), 18), _points(parse_path(last), 18)
        for step in range(count):
            part = step / (count - 1)
            points = [start + (end - start) * part for start, end in zip(starts, ends, strict=True)]
            self.fill(_swelling(points, width), colour)

    def band(self, curve: Outline, width: float, colour: str, line: float = LINE) -> None:
        self.shape(ribbon(curve, width), colour, line)

    def along(self, curve: Outline, motif: Outline, step: float, colour: str, line: float = 0) -> None:
        """Repeats a motif on a curve, turned with it."""
        path = as_path(curve)
        count = max(1, round(path.length() / step))
        for index in range(count):
            where = path.percentAtLength(path.length() * (index + 0.5) / count)
            point = path.pointAtPercent(where)
            with self.at(point.x(), point.y(), turn=-path.angleAtPercent(where)):
                self.shape(motif, colour, line)

    def scatter(self, motif: Outline, across: float, down: float, colour: str, line: float = 0) -> None:
        """Covers the innermost panel with a motif, in staggered rows."""
        area = (self._transform * _ENLARGE).inverted()[0].mapRect(self._clips[-1].boundingRect())
        for row in range(math.floor(area.top() / down), math.ceil(area.bottom() / down) + 1):
            for column in range(math.floor(area.left() / across) - 1, math.ceil(area.right() / across) + 1):
                with self.at((column + row % 2 / 2) * across, row * down):
                    self.shape(motif, colour, line)

    def _forget_what_is_under(self, cover: QPainterPath) -> None:
        self._drawn = [
            (path, element)
            for path, element in self._drawn
            if not cover.contains(path.boundingRect().adjusted(-1, -1, 1, 1))
        ]

    def _cut(self, path: QPainterPath) -> QPainterPath:
        path = _ENLARGE.map(self._transform.map(path))
        for clip in self._clips:
            if not clip.contains(path):
                path = path.intersected(clip)
                path.closeSubpath()
        return _REDUCE.map(path)


def placement(x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> QTransform:
    return QTransform().translate(x, y).rotate(turn).scale(-scale if flip else scale, scale)


def as_path(outline: Outline) -> QPainterPath:
    return parse_path(outline) if isinstance(outline, str) else outline


def sized(outline: Outline, scale: float, turn: float = 0) -> QPainterPath:
    return placement(0, 0, scale, turn).map(as_path(outline))


def oval(x: float, y: float, radius: float, height: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, height or radius)
    return path


def symmetric(right_half: str) -> QPainterPath:
    """Closes an outline that starts and ends on the vertical axis with its mirror image."""
    path = parse_path(right_half)
    path.connectPath(QTransform.fromScale(-1, 1).map(path).toReversed())
    path.closeSubpath()
    return path


def ribbon(curve: Outline, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width * _FINE)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return _REDUCE.map(stroker.createStroke(_ENLARGE.map(as_path(curve))).simplified())


def polar(radius: Callable[[float], float], steps: int = 180) -> QPainterPath:
    """The closed curve with the given radius at each angle."""
    angles = (math.tau * step / steps for step in range(steps))
    return _polygon([QPointF(math.sin(angle), -math.cos(angle)) * radius(angle) for angle in angles])


def _points(path: QPainterPath, count: int = 0) -> list[QPointF]:
    length = path.length()
    count = count or max(8, min(36, round(length / 1.2)))
    return [path.pointAtPercent(path.percentAtLength(length * step / count)) for step in range(count + 1)]


def _swelling(points: list[QPointF], width: float) -> QPainterPath:
    left, right = [], []
    for index in range(1, len(points) - 1):
        way = points[index + 1] - points[index - 1]
        swell = math.sin(math.pi * index / (len(points) - 1)) ** 0.6
        side = QPointF(-way.y(), way.x()) * (swell * width / 2 / math.hypot(way.x(), way.y()))
        left.append(points[index] + side)
        right.append(points[index] - side)
    return _polygon([points[0], *left, points[-1], *reversed(right)])


def _polygon(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path
