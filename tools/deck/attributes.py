"""What the figures hold. Each stands upright, with its grip at the origin."""

from tools.deck.canvas import Canvas, Outline, oval, sized, symmetric
from tools.deck.ornament import CROSS, DOT, LEAF, LOZENGE, jewel
from tools.deck.palette import (
    BLUE,
    BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    DARK_STEEL,
    GOLD,
    GREEN,
    INK,
    RED,
    STEEL,
    WHITE,
)


def sword(c: Canvas, length: float) -> None:
    with c.panel(symmetric(f"M0 {-length} Q5 {9 - length} 5.4 {20 - length} L6 -20 L0 -20"), WHITE):
        c.fill(f"M0 {-length} L8 {-length} L8 0 L0 0 Z", STEEL)
        c.line(f"M0 {6 - length} L0 -18", 1.1, DARK_STEEL)
    c.band("M0 -18 L0 16", 6, DARK_RED)
    c.shape(symmetric("M0 -26 Q6 -21 15 -23 C22 -27 24 -16 16 -16.6 Q8 -17.6 0 -15"), GOLD)
    jewel(c, 0, -20, 4.4)
    jewel(c, 0, 18, 5.4, BLUE)


def sceptre(c: Canvas, length: float, finial: Outline) -> None:
    c.band(f"M0 {-length} L0 60", 5, GOLD)
    c.line(f"M1 {-length} L1 50", 1.2, DARK_GOLD)
    with c.at(0, -length - 13):
        c.shape(sized(finial, 2.6), GOLD)
        c.line("M0 -11 L0 10", 1.3, DARK_GOLD)
    for y in (-length + 12, -26):
        c.shape(oval(0, y, 4.6, 2.2), GOLD, 0.9)
    jewel(c, 0, -length + 2, 5.6)


def orb(c: Canvas) -> None:
    with c.at(0, -19):
        c.shape(sized(CROSS, 1.4), GOLD, 1)
    with c.panel(oval(0, 0, 13), BLUE):
        c.line("M-9.6 -3 Q-9 -8 -4.6 -10", 1.8, WHITE)
        c.band("M0 -14 L0 3", 4.4, GOLD, 0.8)
        c.band("M-14 0 Q0 6 14 0", 4.6, GOLD, 0.8)
        c.along("M-12 0.8 Q0 5.6 12 0.8", DOT, 5, RED)


def harp(c: Canvas) -> None:
    c.shape("M-16 -62 L24 -46 L-6 14 Z", WHITE, 0)
    c.hatch("M-9 -64 L-9 8", "M15 -52 L15 -24", 7, 0.8)
    c.shape("M20 -50 L29 -49 C26 -26 12 0 0 22 L-12 18 Z", BROWN)
    c.along("M23 -44 Q13 -14 -4 16", DOT, 7, GOLD)
    c.band("M-14 -64 C0 -76 6 -46 28 -50", 7, GOLD)
    c.band("M-14 -66 C-24 -40 -20 -8 -8 20", 7, GOLD)
    c.along("M-15 -62 C-23 -40 -20 -8 -8 20", DOT, 6, RED)
    jewel(c, -14, -68, 6.4)
    jewel(c, 27, -50, 4.4, BLUE)


def axe(c: Canvas) -> None:
    c.band("M0 -72 L0 60", 5.4, DARK_RED)
    c.along("M0 -38 L0 50", "M-2 -2.4 L0 -2.4 L2 2.4 L0 2.4 Z", 7, GOLD)
    with c.panel("M2 -64 Q13 -64 20 -76 C32 -64 32 -46 20 -35 Q13 -49 2 -50 Z", STEEL):
        c.fill("M17 -76 C27 -64 27 -46 17 -35 L36 -35 L36 -76 Z", WHITE)
        c.line("M18 -72 C26 -62 26 -48 18 -39", 0.9, DARK_STEEL)
    c.shape("M-2 -62 Q-10 -61 -15 -54 Q-8 -55 -2 -52 Z", STEEL)
    c.shape(symmetric("M0 -84 L4 -74 L2 -70 L4.4 -67 L4.4 -47 L0 -44"), GOLD)
    jewel(c, 13, -56, 3.8)


def halberd(c: Canvas) -> None:
    c.band("M0 -90 L0 60", 5, BROWN)
    with c.panel("M2 -94 Q10 -94 16 -104 Q13 -88 19 -72 Q10 -82 2 -81 Z", STEEL):
        c.line("M14 -100 Q10.6 -88 16 -76", 1.6, WHITE)
    c.shape("M-2 -92 Q-9 -90 -13 -80 Q-7 -84 -2 -83 Z", STEEL)
    c.shape(symmetric("M0 -128 Q2 -114 5.4 -106 L2.4 -98 L3 -76 L0 -76"), STEEL)
    c.line("M0 -124 L0 -98", 1, DARK_STEEL)
    with c.panel(symmetric("M0 -73 L3.6 -73 Q7 -66 7 -57 Q3 -55 0 -55"), RED):
        c.hatch("M-2 -72 L-4.6 -54", "M2 -72 L4.6 -54", 4, 0.8, DARK_RED)
    c.shape(oval(0, -74, 5, 2.8), GOLD, 0.9)


def banner(c: Canvas) -> None:
    flag = "M2 -72 C16 -78 26 -64 46 -70 L36 -58 L47 -46 C28 -40 16 -53 2 -46 Z"
    with c.panel(flag, RED):
        c.scatter(sized(LOZENGE, 1.2, 90), 12, 6, WHITE)
    c.band("M0 -90 L0 60", 5, GOLD)
    c.along("M0 -88 L0 50", "M-3 -2.2 L0 -2.2 L3 2.2 L0 2.2 Z", 9, BLUE)
    c.shape(symmetric("M0 -126 C2 -116 7 -108 6 -102 L2 -95 L3 -88 L0 -88"), STEEL)
    c.line("M0 -122 L0 -95", 1, DARK_STEEL)
    c.shape(oval(0, -88, 4.6, 2.4), GOLD, 0.9)


def bow(c: Canvas) -> None:
    c.line("M-7 -122 L-15 60", 0.9)
    c.band("M-5 -124 C-12 -108 3 -84 0 -20 L0 10 Q0 36 -4 60", 4.6, BROWN)
    c.band("M0 -22 L0 20", 6, GOLD)
    c.along("M0 -22 L0 20", "M-0.4 -3 L0.4 -3 L1.4 3 L0.6 3 Z", 3, INK)
    c.shape(oval(-5, -123, 3.2), GOLD, 0.9)


def arrow(c: Canvas) -> None:
    c.band("M0 -50 L0 30", 2.2, GOLD, 0.8)
    with c.panel(symmetric("M0 -46 L5 -52 L5 -34 L0 -26"), WHITE, 0.9):
        c.fill("M-6 -43 L0 -37 L6 -43 L6 -38 L0 -32 L-6 -38 Z", RED)
    c.line("M0 -52 L0 -24", 1.2)


def rose(c: Canvas) -> None:
    c.band("M3 -46 C-3 -30 1 -10 0 20", 2.4, GREEN, 0.8)
    _leaf(c, 10, -29, -30)
    _leaf(c, -9, -27, 215)
    with c.at(3, -53):
        for turn in range(0, 360, 72):
            with c.at(0, 0, turn=turn + 54):
                c.shape("M8 -4 L19 0 L8 4 Z", GREEN, 0.8)
        for radius, turn in ((16.5, 0), (11, 36), (6.4, 0)):
            for petal in range(0, 360, 72):
                with c.at(0, 0, radius / 16, turn + petal):
                    c.shape("M0 0 L-8 -9 C-11 -16 -3 -18 0 -15.6 C3 -18 11 -16 8 -9 Z", RED, 0.8)
                    c.line("M-6 -12.6 Q0 -16 6 -12.6", 1.2, "#ee8a7c")
        c.shape(oval(0, 0, 2.8), GOLD, 0.7)


def tulip(c: Canvas) -> None:
    c.band("M0 -54 C3 -30 0 -10 0 20", 2.6, GREEN, 0.8)
    c.shape("M1 -12 C0 -26 4 -40 15 -48 C11 -36 11 -22 1 -12 Z", GREEN, 0.9)
    c.shape("M0 -14 C-8 -20 -8 -30 -13 -38 C-3 -35 0 -26 0 -14 Z", GREEN, 0.9)
    c.shape(symmetric("M0 -86 Q11 -76 7 -60 L0 -54"), DARK_RED, 1)
    for _ in c.both_sides():
        with c.panel("M0 -52 C13 -52 13 -66 11.6 -73 Q11 -79 14 -84 C2 -80 -6 -64 0 -52 Z", GOLD, 1):
            c.hatch("M1 -52 Q-1 -68 9 -80", "M2 -52 Q12 -58 9.6 -74", 3, 2, RED)


def fan(c: Canvas) -> None:
    for turn in (-48, 48, -32, 32, -16, 16, 0):
        with c.at(0, -12, turn=turn):
            with c.panel(symmetric("M0 -44 C8 -44 8 -34 6 -28 L0 0"), WHITE, 0.9):
                c.fill("M-9 -24 Q0 -28 9 -24 L0 2 Z", GOLD)
                c.line("M0 -28 L0 0", 0.8, DARK_GOLD)
            c.shape(oval(0, -35, 3, 4.2), GREEN, 0.6)
            c.fill(oval(0, -34.4, 1.4, 2), GOLD)
    c.band("M0 -12 L0 20", 4, GOLD)
    jewel(c, 0, -18, 5)


def laurel(c: Canvas) -> None:
    c.band("M0 -66 C4 -44 0 -20 0 20", 2.4, BROWN, 0.8)
    for y in (-26, -42, -58):
        _leaf(c, 10, y - 8, -48)
        _leaf(c, -6, y - 5, 232)
        c.shape(oval(2, y - 6, 2.4), RED, 0.7)
    _leaf(c, 0, -76, -94)


def plume(c: Canvas, spine: str, colour: str = WHITE, shade: str = DARK_STEEL) -> None:
    """An ostrich feather: barbs that overlap along a curve."""
    barbs = "M-5 0 C-4 -5 1 -7.4 6 -7 C4.6 -4 5 -2 7 0 C5 2 4.6 4 6 7 C1 7.4 -4 5 -5 0 Z"
    for outline, fill, line in ((barbs, INK, 1.9), (barbs, colour, 0)):
        c.along(spine, outline, 4.6, fill, line)
    c.along(spine, "M-3 0 Q0 -5 6 -6.6 Q0 -3.6 -2 0 Q0 3.6 6 6.6 Q0 5 -3 0 Z", 4.6, shade)
    c.line(spine, 1)


def _leaf(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, turn=turn):
        c.shape(sized(LEAF, 2.1), GREEN, 0.9)
        c.line("M-10 0 L8 0", 0.9, DARK_GREEN)
