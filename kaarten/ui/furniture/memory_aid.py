"""The memory aid: a strip under the cards that strikes out those which have gone."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainter, QPen

from kaarten.cards import Card, Cards, Suit
from kaarten.ui.art.style import DeckStyle, rank_text
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Figure, Label, SuitSign, paint_rounded
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import listed, rank_name, suit_name, tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_MOST_RANKS_IN_ONE_ROW = 8
_STRUCK = "#8fa097"


@dataclass(frozen=True)
class SuitTally(Figure):
    cards: Cards
    """Those of one suit, in the order shown; with two packs, each twice."""
    gone: Cards

    @property
    def name(self) -> str:
        suit = suit_name(self.cards[0].suit)
        if not self.gone:
            return tr("{suit}: none have gone").format(suit=suit)
        ranks = listed(rank_name(card.rank) for card in self.gone)
        return tr("{suit}, gone: {ranks}").format(suit=suit, ranks=ranks)

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        height, kinds = self.box.height, list(dict.fromkeys(self.cards))
        paint_rounded(painter, self.box, height / 2, theme.NIGHT)
        sign, rest = self.box.cut_left(height)
        SuitSign(sign.inset(height * 0.06), kinds[0].suit).paint(painter, style)
        for cell, card in zip(rest.inset(height * 0.12, 0).columns(len(kinds)), kinds, strict=True):
            strokes = self.gone.count(card)
            colour = _STRUCK if strokes == self.cards.count(card) else theme.WHITE
            text = rank_text(card.rank, style.letters)
            Label(cell, text, height * 0.68, colour=colour, bold=colour != _STRUCK).paint(painter, style)
            mark = cell.centred(height * 0.62, height * 0.62).rect
            painter.setPen(QPen(QColor("#ff8f80"), height * 0.075))
            for ends in ((mark.bottomLeft(), mark.topRight()), (mark.topLeft(), mark.bottomRight()))[
                :strokes
            ]:
                painter.drawLine(*ends)


def add_memory_aid(picture: Picture, room: Box, pack: Iterable[Card], gone: Iterable[Card], u: float) -> Box:
    """`pack` is in the order to show. Returns the room above the strip."""
    cards, gone = tuple(pack), sorted(gone)
    rows = 1 if len({card.rank for card in cards}) <= _MOST_RANKS_IN_ONE_ROW else 2
    strip, rest = room.cut_bottom(rows * 27 * u, 2 * u)
    lines = strip.inset(8 * u, u).centred(960 * u, strip.height).rows(rows, 3 * u)
    boxes = [box for line in lines for box in line.columns(len(_SUITS) // rows, 5 * u)]
    for box, suit in zip(boxes, _SUITS, strict=True):
        of_suit = (tuple(card for card in some if card.suit is suit) for some in (cards, gone))
        picture.add(SuitTally(box, *of_suit))
    return rest
