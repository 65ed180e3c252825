"""All that lies on the table besides cards: panels, text and signs. Each is a value that paints itself."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum
from typing import ClassVar

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from kaarten.cards import Suit
from kaarten.ui.art.style import DeckStyle
from kaarten.ui.art.symbols import paint_star, suit_colour, suit_path
from kaarten.ui.table import theme
from kaarten.ui.table.geometry import Box, mix


class Align(Enum):
    LEFT = Qt.AlignmentFlag.AlignLeft
    CENTRE = Qt.AlignmentFlag.AlignHCenter
    RIGHT = Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Figure:
    box: Box

    is_solid: ClassVar[bool] = False
    """A click on it does not reach what lies below."""

    @property
    def name(self) -> str:
        """What a screen reader says; empty for mere decoration."""
        return ""

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        raise NotImplementedError

    def morph_ms(self, replaced: Figure) -> int:
        """How long it takes to grow out of the figure that lay in its box."""
        return 0

    def morphed(self, replaced: Figure, share: float) -> Figure:
        return self


def paint_rounded(
    painter: QPainter, box: Box, radius: float, fill: str, edge: str = "", line: float = 1
) -> None:
    painter.setPen(QPen(QColor(edge), line) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.inset(line / 2 if edge else 0).rect, radius, radius)


@dataclass(frozen=True)
class Panel(Figure):
    radius: float = 0
    fill: str = theme.SHADE
    edge: str = ""
    line: float = 1

    is_solid = True

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        paint_rounded(painter, self.box, self.radius, self.fill, self.edge, self.line)


@dataclass(frozen=True)
class Backdrop(Panel):
    """A panel that lets clicks through."""

    is_solid = False


@dataclass(frozen=True)
class Veil(Panel):
    """Dims what lies below, and takes it out of reach of the keyboard too."""

    fill: str = "#80000000"


@dataclass(frozen=True)
class Label(Figure):
    text: str
    size: float
    _: KW_ONLY
    colour: str = theme.WHITE
    align: Align = Align.CENTRE
    bold: bool = False
    spoken: str | None = None
    """Said instead of the text, where that means little by itself."""

    @property
    def name(self) -> str:
        return self.text if self.spoken is None else self.spoken

    @property
    def fitting_size(self) -> int | None:
        return theme.fitting_size(self.text, self.box.width, self.box.height, self.size, self.bold)

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        size, text = self.fitting_size, self.text
        painter.setFont(theme.font(size or theme.SMALLEST_TEXT, self.bold))
        if size is None:
            text = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, self.box.width)
        painter.setPen(QColor(self.colour))
        flags = self.align.value | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(self.box.rect, flags | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip, text)


@dataclass(frozen=True)
class Counter(Label):
    """A number that counts up or down to its new value."""

    value: int = 0

    @staticmethod
    def of(
        box: Box, value: int, size: float, colour: str = theme.GOLD, align: Align = Align.RIGHT
    ) -> Counter:
        return Counter(box, QLocale().toString(value), size, value, colour=colour, align=align, bold=True)

    def morph_ms(self, replaced: Figure) -> int:
        return min(900, 60 * abs(self.value - replaced.value)) if isinstance(replaced, Counter) else 0

    def morphed(self, replaced: Figure, share: float) -> Figure:
        assert isinstance(replaced, Counter)
        return replace(self, text=QLocale().toString(round(mix(replaced.value, self.value, share))))


@dataclass(frozen=True)
class Star(Figure):
    lit: bool = True
    comes_from: Box | None = field(default=None, compare=False)
    """Where it flies in from when it lights up."""

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        paint_star(painter, self.box.rect, self.lit)

    def morph_ms(self, replaced: Figure) -> int:
        return 750 if self.lit and self.comes_from and replaced == Star(self.box, lit=False) else 0

    def morphed(self, replaced: Figure, share: float) -> Figure:
        assert self.comes_from is not None
        return Star(
            Box(*(mix(start, end, share) for start, end in zip(self.comes_from, self.box, strict=True)))
        )


@dataclass(frozen=True)
class SuitSign(Figure):
    """A suit on a paper disc; without a suit, the sign for no trump."""

    suit: Suit | None

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        side = min(self.box.width, self.box.height)
        disc = self.box.centred(side, side)
        paint_rounded(painter, disc, side / 2, theme.PAPER)
        if self.suit is not None:
            painter.fillPath(
                suit_path(self.suit, disc.inset(side * 0.18).rect), suit_colour(self.suit, style)
            )
            return
        ring = disc.inset(side * 0.22)
        painter.setPen(QPen(QColor(theme.INK), side * 0.09))
        painter.drawEllipse(ring.rect)
        slash = ring.inset(side * 0.09).rect
        painter.drawLine(slash.bottomLeft(), slash.topRight())
