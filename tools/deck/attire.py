"""What several figures share: shoulders, collars, hands, and the band of a crown."""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.deck.canvas import Canvas, oval, symmetric
from tools.deck.ornament import LOZENGE
from tools.deck.palette import BROWN, DARK_GOLD, DARK_STEEL, GOLD, RED, SKIN, SKIN_SHADE, WHITE

# Every body is 200 wide at the waist, so that it meets its own other half.
BROAD = symmetric("M0 100 L24 100 C40 108 66 106 81 118 C95 130 100 145 100 160 L100 200 L0 200")
SLOPING = symmetric("M0 106 L14 106 C26 114 44 116 57 122 C82 122 98 144 100 164 L100 200 L0 200")
PUFFED = symmetric("M0 102 L20 102 C32 109 44 111 54 113 C80 106 100 128 100 158 L100 200 L0 200")


@contextmanager
def head(c: Canvas, looks_right: bool = False, tilt: float = 0) -> Iterator[None]:
    with c.at(3 if looks_right else -3, 66, 1.06, tilt, looks_right):
        yield


def circlet(c: Canvas, stone: str = RED, width: float = 25) -> None:
    """The jewelled band of a crown, resting on the origin."""
    c.shape(f"M{-width} 3 Q0 -2 {width} 3 L{width + 1.5} -5 Q0 -10 {-width - 1.5} -5 Z", GOLD)
    c.along(f"M{-width} -1 Q0 -6 {width} -1", LOZENGE, 10, stone, 0.5)


def ruff(c: Canvas, y: float, width: float) -> None:
    rim = f"M{-width} {y - 9} C{-width} {y + 15} {width} {y + 15} {width} {y - 9}"
    c.along(rim, oval(0, 0, 3.2, 4), 5.6, WHITE, 0.9)
    c.fill(f"{rim} Q0 {y - 20} {-width} {y - 9} Z", WHITE)
    c.line(f"M{-width - 2} {y - 8} Q0 {y - 30} {width + 2} {y - 8}", 1.4)
    inner = f"M-12 {y - 12} C-12 {y - 2} 12 {y - 2} 12 {y - 12}"
    c.along(rim, "M-0.5 1 L0 -13 L0.5 1 Z", 5.6, DARK_STEEL)
    c.line(inner)


def fist(c: Canvas, x: float, y: float, sleeve: str, scale: float = 1) -> None:
    """A hand around an upright shaft at `x`, on a forearm that comes from the nearer side."""
    with c.at(x, y, scale, flip=x < 0):
        c.shape("M11 -4 C10 -10 6 -15 1.6 -15.6 C-1.6 -15.6 -1.6 -12 1 -9 Z", SKIN, 1)
        with c.panel(
            "M21 8 C17 2 15 -6 8 -9.4 C4 -11 -2 -11 -6.5 -9 C-10 -7.5 -9.5 -4.5 -7.5 -4"
            " C-11 -3 -10.5 1 -7.5 1.2"
            " C-10 2.5 -9.5 6 -6.5 6.2 C-8 8 -7 11 -4 11 C1 11 6 12 10 18 Z",
            SKIN,
            1,
        ):
            c.fill("M-8 10 Q8 7 17 4 L24 8 L10 20 Z", SKIN_SHADE)
        c.line("M-8 -4 Q-2 -6.4 5 -4.6 M-8 1.2 Q-2 -1 4.6 0.4 M-7 6.2 Q-2 4.4 3.6 5.4", 0.9)
        c.line("M8 -5 Q10.6 -3 12 0 M7.6 0.6 Q9.4 2 10.6 4", 0.6, BROWN)
        with c.panel("M23 9 C33 18 36 34 34 56 L8 56 C11 42 10 30 8 20 Z", sleeve):
            c.hatch("M13 24 Q17 38 15 56", "M23 17 Q31 32 29 56", 3, 1.2, GOLD)
        c.along("M6 17 Q15 14 22 5", oval(0, 0, 2.4, 3), 4, WHITE, 0.7)
        c.shape("M5.4 18.6 Q16 15.6 23.4 5.6 L27.6 11.6 Q20 22 8 25 Z", GOLD)
        c.line("M8 21.6 Q18 18.6 24.6 9.4", 1.2, DARK_GOLD)


def resting_hand(c: Canvas, x: float, y: float, sleeve: str, scale: float = 1) -> None:
    """An open hand laid on the chest, its wrist at `x`."""
    with c.at(x, y, scale, turn=-24 if x < 0 else 24, flip=x < 0):
        c.shape(
            "M2 -5 C-4 -6 -8 -11 -13 -13 C-16 -14.4 -19.4 -14 -18 -12"
            " C-15.6 -10.6 -14 -9 -13 -7 C-18 -8 -24 -8.4 -29 -7"
            " C-31.4 -6 -30.6 -4 -28.6 -4 C-33.4 -3.6 -33.4 -0.4 -29.6 -0.3"
            " C-32 0.6 -31.4 3.2 -28 3.2 L-24 3.4"
            " C-27 4.6 -26.4 6.8 -23.6 6.8 C-14 7.6 -8 7.6 2 5.4 Z",
            SKIN,
            1,
        )
        c.line("M-29 -4 Q-23 -4.6 -16 -3.6 M-30 -0.3 Q-23 -0.8 -16 0 M-26 3.3 Q-21 3 -15 3.6", 0.8)
        with c.panel("M5 -8 C16 -12 32 -12 48 -6 L46 28 C26 20 14 12 5 8 Z", sleeve):
            c.hatch("M8 -5 Q26 -8 48 0", "M8 5 Q24 10 46 22", 3, 1.2, GOLD)
        c.along("M0 -8 Q-2 0 0 8", oval(0, 0, 2.4, 3), 4, WHITE, 0.7)
        c.shape("M1 -8.6 Q-1 0 1 8.6 L7 9.6 Q5 0 7 -9.6 Z", GOLD)
