"""Paints a whole card, face or back. All measures are on a card of 250 by 350."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform

from kaarten.cards import Card, Rank, Suit
from kaarten.ui.art.glyphs import glyph_path
from kaarten.ui.art.style import CARD_RATIO, CORNER, DeckStyle, rank_text
from kaarten.ui.art.symbols import paint_star, star_path, suit_colour, suit_path

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

PAPER = QColor("#fffdf7")
_PIP_FIELD = QColor("#f8f0d9")
_EDGE = QColor("#8f897c")
_CARD = QRectF(0, 0, 250, 250 * CARD_RATIO)


class _Index(NamedTuple):
    rank: QRectF
    suit_below: QRectF  # shows in a hand
    suit_opposite: QRectF  # shows in a column
    star: QRectF
    picture_scale: float
    rank_weight: float


_NORMAL = _Index(
    QRectF(8, 9, 50, 49), QRectF(13, 64, 38, 38), QRectF(197, 10, 43, 43), QRectF(139, 5, 55, 55), 1, 1
)
_LARGE = _Index(
    QRectF(6, 5, 64, 60), QRectF(10, 73, 56, 56), QRectF(183, 5, 57, 57), QRectF(95, 3, 61, 61), 0.72, 1.15
)

# Pips as (column, row), both from -1 to 1. Those below the middle hang upside down.
_CORNERS = [(column, row) for column in (-1.0, 1.0) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_AT_THE_SIDES = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
_PIPS: dict[Rank, list[tuple[float, float]]] = {
    Rank.TWO: [(0, -1), (0, 1)],
    Rank.THREE: [(0, -1), (0, 0), (0, 1)],
    Rank.FOUR: _CORNERS,
    Rank.FIVE: [*_CORNERS, (0, 0)],
    Rank.SIX: _SIX,
    Rank.SEVEN: [*_SIX, (0, -0.5)],
    Rank.EIGHT: [*_SIX, (0, -0.5), (0, 0.5)],
    Rank.NINE: [*_EIGHT_AT_THE_SIDES, (0, 0)],
    Rank.TEN: [*_EIGHT_AT_THE_SIDES, (0, -2 / 3), (0, 2 / 3)],
}
_PIP_SIZE, _PIP_COLUMN, _PIP_ROW = 47, 40, 86


def paint_face(painter: QPainter, rect: QRectF, card: Card, style: DeckStyle, star: bool = False) -> None:
    index = _LARGE if style.large_index else _NORMAL
    ink = suit_colour(card.suit, style)
    with _blank_card(painter, rect):
        picture = _centred(_CARD.width(), _CARD.height(), index.picture_scale)
        if card.rank.is_picture:
            _paint_double_headed(painter, picture, _drawing(f"{card.rank.name}-{card.suit.name}".lower()))
        elif card == Card(Rank.ACE, Suit.SPADES):
            _drawing("ace-spades").render(painter, picture)
        elif card.rank is Rank.ACE or style.large_index:
            painter.fillPath(suit_path(card.suit, _centred(110, 110)), ink)
        else:
            _paint_pips(painter, card, ink)
        rank = glyph_path(rank_text(card.rank, style.letters), index.rank, index.rank_weight)
        for _ in range(2):
            painter.fillPath(rank, ink)
            painter.fillPath(suit_path(card.suit, index.suit_below), ink)
            painter.fillPath(suit_path(card.suit, index.suit_opposite), ink)
            if star:
                painter.strokePath(star_path(index.star), QPen(PAPER, 11, j=Qt.PenJoinStyle.RoundJoin))
                paint_star(painter, index.star)
            painter.translate(_CARD.bottomRight())
            painter.rotate(180)


def paint_back(painter: QPainter, rect: QRectF, style: DeckStyle) -> None:
    with _blank_card(painter, rect):
        _drawing(f"back-{style.back}").render(painter, _CARD)


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paints the paper and its edge, and lends the painter scaled to the card's measures."""
    edge = max(0.8, rect.width() / 250)
    radius = CORNER * rect.width() - edge / 2
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_EDGE, edge))
        painter.setBrush(PAPER)
        painter.drawRoundedRect(rect.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), radius, radius)
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
        yield
    finally:
        painter.restore()


def _paint_double_headed(painter: QPainter, rect: QRectF, half: "QSvgRenderer") -> None:
    """Renders the half figure once, in the device's own pixels, and lays it down both ways up."""
    to_device = painter.deviceTransform()
    target = to_device.mapRect(rect)
    pixels = target.toAlignedRect()
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        return
    image.fill(0)
    with QPainter(image) as inner:
        inner.setTransform(to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
        half.render(inner, rect)
    painter.save()
    painter.setTransform(to_device.inverted()[0], combine=True)
    turned_corner = target.center() * 2 - QRectF(pixels).bottomRight()
    painter.drawImage(turned_corner.toPoint(), image.transformed(QTransform().rotate(180)))
    painter.drawImage(pixels.topLeft(), image)
    painter.restore()


def _paint_pips(painter: QPainter, card: Card, ink: QColor) -> None:
    # The tint sets the pips that count apart from the signs in the corners.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_PIP_FIELD)
    painter.drawRoundedRect(_centred(140, 231), 9, 9)
    pip = suit_path(card.suit, QRectF(-_PIP_SIZE / 2, -_PIP_SIZE / 2, _PIP_SIZE, _PIP_SIZE))
    for column, row in _PIPS[card.rank]:
        painter.save()
        painter.translate(_CARD.center().x() + column * _PIP_COLUMN, _CARD.center().y() + row * _PIP_ROW)
        if row > 0:
            painter.rotate(180)
        painter.fillPath(pip, ink)
        painter.restore()


def _centred(width: float, height: float, scale: float = 1) -> QRectF:
    rect = QRectF(0, 0, width * scale, height * scale)
    rect.moveCenter(_CARD.center())
    return rect


@lru_cache(maxsize=2)  # a parsed court takes 1.5 MB, and the table keeps the painted cards
def _drawing(name: str) -> "QSvgRenderer":
    from PySide6.QtSvg import QSvgRenderer

    return QSvgRenderer((files("kaarten.resources") / "deck" / f"{name}.svg").read_bytes())
