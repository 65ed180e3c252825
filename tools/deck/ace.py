"""The ace of spades: an engraved pip, crowned, between laurels."""

from kaarten.cards import Suit
from tools.deck.attire import circlet
from tools.deck.canvas import Canvas, oval, sized, symmetric
from tools.deck.ornament import DOT, LEAF, LILY, TREFOIL, pip
from tools.deck.palette import DARK_GOLD, GOLD, INK, WHITE

_INNER = "M0 -56 C19 -28 54 -12 54 17 C54 42 20 46 8 22 Q4 16 0 16"
_LAUREL = "M6 92 C56 92 96 54 86 -6 Q82 -24 72 -38"


def ace_of_spades() -> list[str]:
    c = Canvas()
    with c.at(125, 172):
        for _ in c.both_sides():
            c.line(_LAUREL, 2, DARK_GOLD)
            for side in (-1, 1):
                leaf = sized(LEAF, 1.45, 36 * side).translated(5, 4.6 * side)
                c.along(_LAUREL, leaf, 13, GOLD, 0.7)
        c.shape(oval(0, 92, 4.4), GOLD, 0.8)
        c.fill(pip(Suit.SPADES, 144), INK)
        c.shape(symmetric(_INNER), "none", 1.2, GOLD)
        for _ in c.both_sides():
            c.line(
                "M1 12 C12 4 28 -6 39 4 C52 18 40 35 28 30 C18 25 22 12 31 13 C37 15 36 23 30 22", 2.6, WHITE
            )
            c.line("M14 4 C20 -4 24 -8 28 -12", 1.6, WHITE)
            for x, y, turn in ((33, -7, -10), (23, -18, -80), (17, 14, 100)):
                with c.at(x, y, turn=turn):
                    c.fill(LEAF, WHITE)
            c.along("M3 -59 C22 -32 58.6 -13 58.6 17 C58.6 42 30 49 13 36", sized(DOT, 0.7), 5, WHITE)
        with c.at(0, -14):
            c.fill(sized(LILY, 3.6), GOLD)
        with c.at(0, 54):
            c.fill(sized(LEAF, 2, 90), GOLD)
        with c.at(0, -77, 0.9):
            c.shape(symmetric("M0 -20 Q6 -8 13 -15 Q18 -8 26 -15 L22 -3 L0 -5"), GOLD)
            for x, y, turn in ((0, -24, 0), (-26, -18, -26), (26, -18, 26)):
                with c.at(x, y, turn=turn):
                    c.shape(sized(TREFOIL, 1.3), GOLD, 0.9)
            for x in (-13, 13):
                c.shape(oval(x, -17, 2.6), WHITE, 0.8)
            circlet(c, width=21)
    return c.elements
