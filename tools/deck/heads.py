"""Faces and hair. A head looks left; its origin lies between the eyes, and its chin is 34 below."""

from typing import NamedTuple

from tools.deck.canvas import Canvas, Outline, oval
from tools.deck.palette import (
    BLUE,
    BLUSH,
    BROWN,
    DARK_BROWN,
    DARK_GOLD,
    DARK_RED,
    DARK_STEEL,
    GOLD,
    INK,
    RED,
    SKIN,
    SKIN_SHADE,
    WHITE,
)


class Hair(NamedTuple):
    colour: str
    strand: str
    brow: str


SILVER = Hair("#eef0f2", DARK_STEEL, "#5d6b82")
BLOND = Hair(GOLD, "#9c6614", "#7a4a14")
AUBURN = Hair("#c26a2c", "#6b2f12", DARK_BROWN)
CHESTNUT = Hair(BROWN, DARK_BROWN, DARK_BROWN)
RAVEN = Hair("#2f3045", "#8b95b3", INK)

_MAN = (
    "M-19 -26 C-21 -16 -22 -9 -21.3 -5 C-20.4 -1 -20.6 1 -21.3 6 C-21.6 12 -19 20 -15.5 28"
    " C-14 33 -10 35 -5 34.6 C4 34 15 27 19 19 C22 10 24 -10 22 -26 Z"
)
_WOMAN = (
    "M-18 -26 C-21 -16 -21.4 -8 -20.6 -3 C-20.2 0 -21 3 -20.8 7 C-20.4 16 -15 25 -11 30"
    " C-9 32.6 -5 33 -2 32.3 C7 30 16 23 19 14 C22 5 23 -12 21 -26 Z"
)
_MAN_IN_PROFILE = (
    "M-16 -26 C-19 -18 -21 -11 -21.6 -6 C-21.6 -4 -20.6 -3 -21 -1.4 C-23 3 -26.4 7.6 -27.8 11"
    " C-28.2 13.4 -24.6 14.2 -22.2 15 C-22 17 -23 18.4 -23.4 19.8 L-21.4 21.6 L-22.6 23.6"
    " C-22 25.4 -20.2 25.6 -20.2 27.2 C-21.8 32 -20 35.4 -15 35 C-6 34 6 28 10 18 L20 10 L20 -26 Z"
)
_WOMAN_IN_PROFILE = (
    "M-15 -26 C-19 -18 -20.6 -11 -20.4 -5 C-20 -2 -20.4 0 -21.6 2.6 C-23 6 -25 9 -25.8 11"
    " C-26 13 -23.2 13.8 -21.4 14.6 C-21 16.4 -22 17.8 -22.4 19 L-20.6 20.8 L-21.6 22.8"
    " C-21 24.6 -19.2 24.8 -19.2 26.2 C-20.2 30.4 -18.6 33.2 -14 32.8 C-6 31.6 5 26 9 17 L20 10 L20 -26 Z"
)


def neck(c: Canvas) -> None:
    with c.panel("M-9 22 C-7 32 -8 39 -12 47 Q3 54 20 47 C15 38 14 28 15 12 Z", SKIN):
        c.fill("M-12 34 Q0 42 18 26 L18 8 L-12 20 Z", SKIN_SHADE)


def man(c: Canvas, hair: Hair, iris: str = BLUE, old: bool = False, gaze: float = 0) -> None:
    with c.panel(_MAN, SKIN):
        c.fill(oval(8, 12, 6, 4.6), BLUSH)
        c.fill("M-24 -15 Q0 -20 14 -13 C18 -2 18 18 2 36 L26 36 L26 -28 L-24 -28 Z", SKIN_SHADE)
    c.fill("M-3 -4 C-5 2 -3 8 -1 12 L-4 13 C-6 8 -6 0 -3 -4 Z", BLUSH)
    _eyes(c, iris, 0.9, gaze)
    weight = 2.9 if old else 2.1
    c.line("M-2.5 -5 C2 -7.6 8 -8.6 13.5 -4.6 M-8.6 -5 C-12 -7.4 -17 -8.4 -20.6 -5.6", weight, hair.brow)
    c.line("M-8.6 -5 C-6.4 0 -9.6 6 -11.8 11 C-12.8 13.8 -10 15 -7 15.6", 1.2)
    c.line("M-7 14.6 Q-5 13 -2.8 14.6 M-3 15 C0 14.6 -0.2 12 -2 10.6", 1)
    c.fill(
        "M-11.6 22 Q-8.6 19.6 -6.8 20.6 Q-4.4 19.4 1.4 21.6 Q-2 25.4 -6.4 25.2 Q-10 25 -11.6 22 Z", "#dd8272"
    )
    c.line("M-13 21.4 C-10 22.6 -8 22 -6.6 22.5 C-4 21.8 -1 22.8 3 20.8", 1.1)
    c.line("M-9.6 28 Q-6 26.8 -2.4 28", 0.8, BROWN)
    if old:
        c.line(
            "M1 4.4 Q6 6.4 11 3.6 M-17.6 4 Q-14 5.6 -11 4.2 M-13 -11.6 Q-3 -13.6 8 -11.6 M1 11 Q5 13 7 17",
            0.65,
            BROWN,
        )


def woman(
    c: Canvas, hair: Hair, iris: str = BLUE, smile: float = 0, gaze: float = 0, opening: float = 1.05
) -> None:
    with c.panel(_WOMAN, SKIN):
        c.fill(oval(7.5, 12, 6.4, 5.2), BLUSH)
        c.fill(oval(-18, 12, 4, 4.6), BLUSH)
        c.fill("M16 -26 C20 -2 18 18 0 34 L26 36 L26 -26 Z", SKIN_SHADE)
    _eyes(c, iris, opening, gaze)
    c.line("M8 -2 Q11.6 -0.4 13.4 -2.4 M-16 -2 Q-18.6 -0.6 -20 -2.4", 1.1)
    c.line("M-2 -6.4 C2 -9.4 9 -10 13.6 -5.6 M-9 -6.4 C-12 -9 -17 -9.4 -19.8 -6.4", 1.25, hair.brow)
    c.line("M-9 -6.4 C-6 -1 -8.4 6 -10 10.4 C-10.8 12.8 -8.8 13.8 -6.4 14.2", 0.9)
    c.line("M-6 13.6 Q-4.4 12.2 -2.4 13.2", 0.95)
    corner = 20.4 - smile
    c.fill(
        f"M-11 {corner} Q-8.6 18.2 -6.4 19.2 Q-4 18 0.8 {corner} Q-1.6 24.4 -5.8 24.2"
        f" Q-9.6 24 -11 {corner} Z",
        RED,
    )
    c.line(
        f"M-12 {corner - 0.5} C-9.6 21.4 -8 20.6 -6.2 21.2 C-4 20.6 -1 21.6 2.4 {corner - 1}",
        0.85,
        DARK_BROWN,
    )


def profile(c: Canvas, hair: Hair, iris: str = BLUE, lady: bool = False) -> None:
    with c.panel(_WOMAN_IN_PROFILE if lady else _MAN_IN_PROFILE, SKIN):
        c.fill(oval(-6, 12.5, 6.6, 5.2), BLUSH)
        c.fill("M4 -26 C7 0 6 20 -12 36 L26 36 L26 -26 Z", SKIN_SHADE)
    with c.panel("M-16 -1.6 Q-11 -3 -6.4 0.8 Q-11 3 -15.4 2.2 Z", WHITE, 0.45):
        c.fill(oval(-13.8, 0.1, 2, 2.6), iris)
        c.fill(oval(-14.3, 0.1, 1.1, 1.5), INK)
    c.line("M-17.8 -2 C-13 -2.6 -10 -2.4 -5 1.2", 1.6)
    c.line("M-15.6 -4 Q-10 -5 -6.4 -1.8", 0.6, BROWN)
    c.line("M-19.6 -6.6 C-14 -9.4 -8 -9 -3.4 -4.6", 1.3 if lady else 2.4, hair.brow)
    with c.at(*((1, -0.8) if lady else (0, 0))):
        c.line("M-24.4 13 Q-22 11.6 -20.4 13.2 M-20.8 13.6 C-17.6 13.4 -17.8 10.8 -19.8 9.6", 0.9)
        c.fill("M-23 19.6 Q-21 18.6 -15.8 21.6 Q-19 25 -22.2 23.8 L-21 21.6 Z", RED if lady else "#dd8272")
        c.line("M-22.2 21.4 Q-18 22.4 -14.6 20.8", 1, DARK_RED if lady else INK)


def ear(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.shape("M-2.6 -3 C-1 -8 5 -7.6 4.6 -2 C4.4 2 2 4 0.6 6.4 C-1 8 -3.4 6.6 -3 4", SKIN, 0.9)
        c.line("M-1 -2 C1 -6 4 -3 0 3", 0.8, BROWN)


def tress(c: Canvas, hair: Hair, outline: Outline, first: str, last: str, strands: int) -> None:
    """A mass of hair, combed from one guide curve to another."""
    with c.panel(outline, hair.colour):
        c.hatch(first, last, strands, 0.85, hair.strand)


def curls(c: Canvas, hair: Hair, radius: float, *places: tuple[float, float]) -> None:
    for x, y in places:
        with c.at(x, y, radius / 5, turn=7 * y + 3 * x):
            c.shape(oval(0, 0, 5), hair.colour, 0.9)
            c.line(
                "M-4.8 1 C-3 -5 4 -3.6 3 1 C2.2 3.8 -2 3.4 -1.6 0.4 C-1.2 -1.2 1 -1 0.8 0.8", 1.1, hair.strand
            )


def moustache(c: Canvas, hair: Hair, droop: float) -> None:
    """Its tips hang `droop` below the lip; less than zero turns them up."""
    for flip, scale in ((False, 1), (True, 0.8)):
        with c.at(-6.6, 16.6, scale, flip=flip):
            tip = f"18 {3 + droop}"
            c.shape(
                f"M0 0.4 C4 -2.4 8 1 11 {2.6 + droop / 4} Q14 {4 + droop / 2} {tip}"
                f" C12 {8 + droop / 2} 6 4.6 0 3.4 Z",
                hair.colour,
                0.85,
            )
            c.line(f"M2 1.6 Q7 2 13 {4.8 + droop / 2}", 0.7, hair.strand)


def bearded_mouth(c: Canvas) -> None:
    c.shape("M-12.6 20 L1 20 Q0 26.6 -6.2 26.6 Q-11.6 26.6 -12.6 20 Z", SKIN, 0.6)
    c.fill("M-11 21.4 L-0.8 21.4 Q-2.6 25 -6.2 25 Q-9.8 25 -11 21.4 Z", "#d4604f")
    c.line("M-12 21.4 Q-6 22.8 0.4 21.2", 1.1)


def earring(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.shape("M0 1 C4 6 3 9 0 9 C-3 9 -4 6 0 1 Z", WHITE, 0.7)
        c.shape(oval(0, 0, 1.7), GOLD, 0.6, DARK_GOLD)


def _eyes(c: Canvas, iris: str, opening: float, gaze: float) -> None:
    top = -4 * opening
    for x, width, outward in ((5.2, 5.8, 1), (-13.8, 4.2, -1)):
        inner, outer = x - width * outward, x + width * outward
        lid = f"M{inner} 1 C{inner + 2 * outward} {top} {outer - 3 * outward} {top}"
        with c.panel(f"{lid} {outer} 0.4 Q{x} {4.2 * opening} {inner} 1 Z", WHITE, 0.45):
            c.fill(oval(x + gaze - 0.4, -0.4, 2.3 + 0.25 * outward, 2.7), iris)
            c.fill(oval(x + gaze - 0.4, -0.4, 1.35), INK)
        c.fill(oval(x + gaze - 1.2, -1, 0.5), WHITE)
        c.line(f"{lid} {outer + outward} 0.8", 1.5)
        c.line(f"M{inner + 0.6 * outward} -2 Q{x} {top - 3} {outer} -2.2", 0.55, BROWN)
