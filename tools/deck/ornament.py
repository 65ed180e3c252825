"""Motifs about ten units high, and the trimmings made from them."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from kaarten.cards import Suit
from kaarten.ui.art.symbols import suit_path
from tools.deck.canvas import Canvas, Outline, oval, polar, ribbon, sized, symmetric
from tools.deck.palette import GOLD, INK, RED, WHITE

DOT = oval(0, 0, 1.3)
LOZENGE = "M-4 0 L0 -2.6 L4 0 L0 2.6 Z"
CHEVRON = "M-3 -3.5 L-0.5 -3.5 L3 0 L-0.5 3.5 L-3 3.5 L0.5 0 Z"
WAVE = "M-5 1.5 C-4 -5 2 -3 1 0 C1 2 4 1 5 -1.5 C4 5 -2 3 -1 0 C-1 -2 -4 -1 -5 1.5 Z"
LEAF = "M-5 0 Q-1 -4.2 5 0 Q-1 4.2 -5 0 Z"
SCALE = "M-4.5 0 C-4.5 7 4.5 7 4.5 0 C3.5 5.2 -3.5 5.2 -4.5 0 Z"
QUATREFOIL = polar(lambda angle: 1.6 + 2.8 * abs(math.cos(2 * angle)) ** 0.6, 32)
SPARK = "M0 -5 Q0.8 -0.8 4 0 Q0.8 0.8 0 5 Q-0.8 0.8 -4 0 Q-0.8 -0.8 0 -5 Z"
ERMINE = symmetric("M0 -5 L1.1 -3.7 L0.3 -2.4 Q1 1 2.6 3.6 L0.9 2.8 L0 5")
LILY = symmetric(
    "M0 -6 C2.4 -3.5 2 -2 0.9 0.4 C2 -3 5.4 -2.6 5.2 0 C5 1.6 3.6 2 3.2 1.8 C3.6 0 2 0.4 1.8 1.8"
    " L1.8 2.8 L1 2.8 L2.4 4.8 L0.8 4.2 L0 6"
)
TREFOIL = symmetric("M0 -6 C3 -4 3 -2 1.4 -0.4 C4 -2.4 6.4 0 5.6 2.4 C4.4 4 2.4 3.4 1.2 2.4 L2 6 L0 6")
CROSS = symmetric("M0 -5 L2.4 -5 L1 -1 L5 -2.4 L5 2.4 L1 1 L2.4 5 L0 5")


def pip(suit: Suit, size: float) -> QPainterPath:
    return suit_path(suit, QRectF(-size / 2, -size / 2, size, size))


def braid(c: Canvas, curve: str, width: float, colour: str, motif: Outline, thread: str) -> None:
    """An embroidered band."""
    with c.panel(ribbon(curve, width), colour):
        c.along(curve, sized(motif, width / 10), width * (0.55 if motif in (DOT, CHEVRON) else 1), thread)


def pearls(c: Canvas, curve: str, radius: float = 2, colour: str = WHITE) -> None:
    c.along(curve, oval(0, 0, radius), 2 * radius, colour, 0.65)


def jewel(c: Canvas, x: float, y: float, radius: float, colour: str = RED) -> None:
    with c.at(x, y):
        c.shape(polar(lambda angle: radius * (0.86 + 0.14 * abs(math.cos(4 * angle))), 48), GOLD, 0.9)
        c.shape(oval(0, 0, radius * 0.52), colour, 0.7)
        c.fill(oval(-radius * 0.17, -radius * 0.17, radius * 0.14), WHITE)


def medal(c: Canvas, x: float, y: float, suit: Suit, radius: float = 10) -> None:
    with c.at(x, y):
        c.shape(polar(lambda angle: radius * (0.88 + 0.12 * abs(math.cos(6 * angle))), 72), GOLD)
        c.shape(oval(0, 0, radius * 0.68), WHITE, 0.7)
        c.fill(pip(suit, radius * 0.95), RED if suit.is_red else INK)


def ermine(c: Canvas, outline: Outline) -> None:
    with c.panel(outline, WHITE):
        c.scatter(sized(ERMINE, 0.85), 17, 10, INK)
