"""A court's drawing: half a figure, and the sash that hides the seam with its turned copy."""

from collections.abc import Callable

from kaarten.cards import Card, Rank, Suit
from tools.deck import jacks, kings, queens
from tools.deck.canvas import Canvas
from tools.deck.ornament import pip
from tools.deck.palette import BLUE, DARK_RED, GOLD

FIGURES: dict[Card, Callable[[Canvas], None]] = {
    Card(rank, suit): getattr(module, suit.name.lower())
    for rank, module in ((Rank.JACK, jacks), (Rank.QUEEN, queens), (Rank.KING, kings))
    for suit in Suit
}
_ABOVE_THE_SEAM = "M-125 0 L125 0 L125 156 L100.1 156 L100.1 185 L-100.1 165 L-100.1 156 L-125 156 Z"


def court(card: Card) -> list[str]:
    c = Canvas()
    with c.at(125, 0), c.within(_ABOVE_THE_SEAM):
        FIGURES[card](c)
    with c.at(125, 175):
        _sash(c, card.suit)
    return c.elements


def _sash(c: Canvas, suit: Suit) -> None:
    c.shape("M-101 -16.6 L101 3.6 L101 16.6 L-101 -3.6 Z", GOLD)
    c.shape("M-101 -14.1 L101 6.1 L101 14.1 L-101 -6.1 Z", DARK_RED if suit.is_red else BLUE, 0.6)
    for curve in ("M0 0 L99 9.9", "M0 0 L-99 -9.9"):
        c.along(curve, pip(suit, 5.6), 11, GOLD)
