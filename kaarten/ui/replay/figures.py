"""The replay's own figures: its arrow buttons, its slider and the review's graph."""

from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from kaarten.ui.art.style import DeckStyle
from kaarten.ui.table import theme
from kaarten.ui.table.button import Button
from kaarten.ui.table.figures import Align, Figure, Label, paint_rounded
from kaarten.ui.table.geometry import Box, mix
from kaarten.ui.words import number

Points = tuple[tuple[float, float], ...]
Shape = tuple[Points, ...]
"""Polygons in a unit square."""

EXPECTED_COLOUR, OPEN_COLOUR, FAULT_COLOUR = theme.GOLD, theme.SKY, "#ff9a7a"


def _bar(left: float, right: float) -> Points:
    return (left, 0), (right, 0), (right, 1), (left, 1)


def mirrored(shape: Shape) -> Shape:
    return tuple(tuple((1 - x, y) for x, y in polygon) for polygon in shape)


FORWARD: Shape = (((0.15, 0), (0.95, 0.5), (0.15, 1)),)
TO_THE_END: Shape = (((0, 0), (0.75, 0.5), (0, 1)), _bar(0.78, 1))


@dataclass(frozen=True)
class Sign(Figure):
    shape: Shape
    colour: str

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        box = self.box
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.colour))
        for polygon in self.shape:
            painter.drawPolygon([QPointF(box.x + x * box.width, box.y + y * box.height) for x, y in polygon])


@dataclass(frozen=True)
class SignButton(Button):
    """Its text is only spoken."""

    shape: Shape = ()

    @property
    def parts(self) -> list[Figure]:
        return [
            Sign(
                self.box.centred(self.size, self.size), self.shape, "#fffaf0" if self.enabled else "#50ffffff"
            )
        ]


@dataclass(frozen=True)
class Timeline(Figure):
    """A slider over the positions of a deal."""

    position: int
    last: int
    u: float
    spoken: str

    is_solid = True

    @property
    def name(self) -> str:
        return self.spoken

    @property
    def track(self) -> Box:
        return self.box.inset(14 * self.u, 0)

    def x_of(self, position: float) -> float:
        return mix(self.track.x, self.track.right, position / max(1, self.last))

    def position_at(self, x: float) -> int:
        return min(max(round((x - self.track.x) / self.track.width * self.last), 0), self.last)

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        u, x = self.u, self.x_of(self.position)
        groove = self.track.centred(self.track.width, 8 * u)
        paint_rounded(painter, groove, 4 * u, "#50ffffff")
        paint_rounded(painter, groove._replace(width=x - groove.x), 4 * u, theme.GOLD)
        paint_rounded(painter, Box.around(x, groove.mid_y, 26 * u, 26 * u), 13 * u, theme.PAPER, theme.INK)


@dataclass(frozen=True)
class Graph(Timeline):
    """The slider, with what could be expected at each position."""

    expected: Points = ()
    with_open_cards: Points = ()
    faults: tuple[int, ...] = ()
    key_moves: tuple[int, ...] = ()
    """These get their rank in the list."""

    @property
    def track(self) -> Box:
        return self.box.inset(14 * self.u, 13 * self.u).cut_left(22 * self.u)[1]

    @property
    def _span(self) -> tuple[int, int]:
        values = [0, *(value for _, value in (*self.expected, *self.with_open_cards))]
        low = floor(min(values))
        return low, max(ceil(max(values)), low + 1)

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        u, track, (low, high) = self.u, self.track, self._span

        def point(position: float, value: float) -> QPointF:
            return QPointF(self.x_of(position), mix(track.bottom, track.y, (value - low) / (high - low)))

        paint_rounded(painter, self.box, 8 * u, "#60000000", theme.EDGE)
        zero_y = point(0, 0).y()
        for level in {low, 0, high}:
            y = point(0, level).y()
            painter.setPen(QPen(QColor("#30ffffff" if level else "#90ffffff"), 1))
            painter.drawLine(point(0, level), point(max(1, self.last), level))
            if not level or abs(y - zero_y) > 13 * u:
                label = Box(self.box.x, y - 8 * u, 28 * u, 16 * u)
                Label(label, number(level), 13 * u, colour=theme.SOFT, align=Align.RIGHT).paint(
                    painter, style
                )

        x = self.x_of(self.position)
        paint_rounded(painter, Box.around(x, track.mid_y, 3 * u, self.box.height - 6 * u), u, theme.WHITE)
        # A broken line and a solid one, so that colour is not the only difference.
        for line, pen in (
            (self.with_open_cards, QPen(QColor(OPEN_COLOUR), 2 * u, Qt.PenStyle.DashLine)),
            (self.expected, QPen(QColor(EXPECTED_COLOUR), 2.6 * u)),
        ):
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF([point(*pair) for pair in line]))

        expected = dict(self.expected)
        for position in (*self.faults, *reversed(self.key_moves)):
            centre, is_key = point(position, expected[position]), position in self.key_moves
            size = (20 if is_key else 10) * u
            disc = Box.around(centre.x(), centre.y(), size, size)
            paint_rounded(painter, disc, size / 2, FAULT_COLOUR if position in self.faults else OPEN_COLOUR)
            if is_key:
                rank = number(self.key_moves.index(position) + 1)
                Label(disc, rank, 15 * u, colour=theme.INK, bold=True).paint(painter, style)


@dataclass(frozen=True)
class Bar(Figure):
    share: float

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        radius = self.box.height / 2
        paint_rounded(painter, self.box, radius, "#50ffffff")
        paint_rounded(painter, self.box._replace(width=self.box.width * self.share), radius, theme.GOLD)
