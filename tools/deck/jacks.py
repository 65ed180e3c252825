"""The four jacks, from hat to waist. The origin is the middle of the card's top edge."""

from kaarten.cards import Suit
from tools.deck import attributes, heads
from tools.deck.attire import PUFFED, fist, head, resting_hand, ruff
from tools.deck.canvas import Canvas, oval, sized, symmetric
from tools.deck.heads import AUBURN, BLOND, CHESTNUT, RAVEN, curls, tress
from tools.deck.ornament import (
    DOT,
    LOZENGE,
    QUATREFOIL,
    SPARK,
    TREFOIL,
    braid,
    jewel,
    medal,
    pearls,
)
from tools.deck.palette import (
    BLUE,
    BROWN,
    DARK_BLUE,
    DARK_GREEN,
    DARK_RED,
    DARK_STEEL,
    GOLD,
    GREEN,
    RED,
    STEEL,
    WHITE,
)


def hearts(c: Canvas) -> None:
    """A page in a plumed beret and a slashed doublet."""
    with c.panel(PUFFED, RED):
        for _ in c.both_sides():
            c.hatch("M16 124 Q17 140 14 152", "M42 120 Q41 136 36 150", 3, 3.4, GOLD)
            c.hatch("M14 156 Q14 170 12 184", "M36 154 Q35 168 32 184", 3, 3.4, GOLD)
        _slashed_sleeves(c, BLUE, WHITE)
        braid(c, "M0 110 L0 200", 11, GOLD, DOT, DARK_RED)
    braid(c, "M-34 108 C-30 148 30 148 34 108", 5, BLUE, DOT, WHITE)
    medal(c, 0, 144, Suit.HEARTS, 11)
    ruff(c, 107, 27)
    with head(c):
        tress(
            c,
            BLOND,
            "M-22 -20 C-29 -6 -31 8 -29 18 C-27 26 -18 26 -14 22 L0 -20 Z",
            "M-22 -16 Q-30 10 -25 22",
            "M-18 -16 Q-24 10 -19 23",
            3,
        )
        heads.man(c, BLOND, gaze=-1.3)
        tress(
            c,
            BLOND,
            "M-22 -22 L-22 -12 Q-4 -16 14 -11 C17 0 14 14 15 22 C20 30 33 28 34 18 C35 4 31 -10 27 -22 Z",
            "M15 -20 C20 -4 16 12 19 25",
            "M26 -20 C31 -4 34 12 30 24",
            5,
        )
        c.hatch("M-17 -22 L-18.6 -13", "M9 -22 L11 -12", 8, 0.8, BLOND.strand)
        attributes.plume(c, "M6 -36 C20 -52 42 -44 43 -16")
        with c.panel("M-24 -20 C-42 -24 -36 -42 -12 -45 C12 -48 38 -36 34 -22 L26 -16 Z", RED):
            c.hatch("M-20 -22 Q-32 -30 -26 -40", "M22 -20 Q28 -28 20 -38", 6, 1.6, DARK_RED)
        braid(c, "M-25 -20 Q0 -27 29 -17", 7.6, BLUE, LOZENGE, GOLD)
        jewel(c, 16, -23, 6)
    with c.at(66, 148, turn=9):
        attributes.laurel(c)
    fist(c, 66, 148, GREEN)
    resting_hand(c, -52, 152, GREEN)


def spades(c: Canvas) -> None:
    """A halberdier in a broad hat."""
    with c.panel(PUFFED, BLUE):
        c.scatter(sized(SPARK, 0.7), 12, 8, STEEL)
        _slashed_sleeves(c, GOLD, RED)
        pearls(c, "M0 118 L0 200", 2.8, GOLD)
        braid(c, "M-50 106 Q-10 150 50 186", 16, RED, LOZENGE, GOLD)
    medal(c, -12, 143, Suit.SPADES, 11)
    with head(c, looks_right=True):
        heads.neck(c)
    for _ in c.both_sides():
        edge = "M43 112 Q32 130 8 128"
        c.along(edge, oval(0, 0, 3.4), 6, WHITE, 0.9)
        c.shape("M0 108 Q14 106 17 97 L43 112 Q32 130 8 128 Z", WHITE, 0.9)
        c.along("M38 112 Q29 126 9 124", sized(DOT, 0.9), 4.4, DARK_STEEL)
    with head(c, looks_right=True):
        tress(
            c,
            RAVEN,
            "M-22 -20 C-29 -6 -26 6 -29 22 L-14 26 L0 -20 Z",
            "M-22 -16 C-28 0 -24 8 -27 22",
            "M-18 -16 Q-22 10 -20 23",
            3,
        )
        curls(c, RAVEN, 5, (-24, 24))
        heads.man(c, RAVEN, BROWN, gaze=1.8)
        tress(
            c,
            RAVEN,
            "M8 -22 C18 -10 14 4 17 14 L17 28 L33 26 C30 10 33 -6 27 -22 Z",
            "M13 -20 C21 -6 17 10 21 26",
            "M25 -20 C31 -4 28 12 31 24",
            5,
        )
        curls(c, RAVEN, 5.2, (31, 26), (21, 28))
        with c.at(-1.6, 4, 0.76):
            heads.moustache(c, RAVEN, -3)
        c.shape("M-8.6 26.6 L-3.6 26.6 L-7 33 Z", RAVEN.colour, 0.5)
        with c.panel("M-21 -22 L-17 -44 Q0 -52 19 -44 L25 -20 Z", DARK_BLUE):
            c.line("M-13 -44 L-15 -28", 2, BLUE)
            braid(c, "M-24 -31 Q0 -36 26 -29", 6, GOLD, DOT, DARK_RED)
        attributes.plume(c, "M4 -35 C16 -50 38 -46 40 -28", RED, DARK_RED)
        c.shape("M-40 -16 C-30 -30 10 -28 42 -27 C44 -16 34 -10 26 -10 C10 -19 -18 -19 -40 -16 Z", BLUE)
        c.line("M-37 -18 C-24 -27.6 10 -25.6 41 -25", 1.8, GOLD)
        jewel(c, 3, -32, 4.6)
    with c.at(53, 146):
        attributes.halberd(c)
    fist(c, 53, 146, BLUE)


def diamonds(c: Canvas) -> None:
    """A standard-bearer in armour."""
    with c.panel(PUFFED, RED):
        c.scatter(sized(QUATREFOIL, 0.8), 13, 9, GOLD)
        with c.panel("M-42 100 L42 100 L46 140 L36 200 L-36 200 L-46 140 Z", STEEL):
            c.fill("M0 100 L50 100 L50 200 L0 200 Z", "#b4c3d6")
            for _ in c.both_sides():
                c.hatch("M8 130 Q9 160 5 190", "M34 130 Q34 160 24 190", 4, 1, DARK_STEEL)
            c.line("M0 110 L0 200", 1.2)
        for _ in c.both_sides():
            braid(c, "M42 110 L46 140 L36 200", 6, GOLD, DOT, DARK_RED)
            for y in (148, 137, 126):
                with c.panel(f"M44 100 L110 100 L110 {y + 10} Q74 {y - 10} 46 {y} Z", STEEL):
                    c.band(f"M112 {y + 9} Q74 {y - 12} 44 {y - 1}", 4, GOLD, 0.7)
        braid(c, "M48 108 Q14 150 -44 172", 13, BLUE, SPARK, WHITE)
    medal(c, 9, 144, Suit.DIAMONDS, 11)
    with head(c):
        heads.neck(c)
    c.shape("M-19 98 Q0 112 19 97 L31 108 Q0 136 -31 108 Z", STEEL)
    braid(c, "M-31 108 Q0 136 31 108", 5, GOLD, DOT, DARK_RED)
    with head(c):
        c.shape("M-22 -18 L-26 12 L28 20 L28 -18 Z", AUBURN.colour)
        curls(c, AUBURN, 4.8, (-24, -4), (-25, 5), (-23, 14), (29, 2), (29, 11), (25, 20))
        heads.man(c, AUBURN, GREEN)
        curls(c, AUBURN, 4.6, (20, -7), (21, 2), (21, 11))
        attributes.plume(c, "M4 -42 C22 -54 40 -40 39 -14", RED, DARK_RED)
        c.shape("M-17 -34 C-12 -54 16 -54 22 -32 Z", GOLD)
        with c.panel("M-23 -18 C-24 -48 26 -48 27 -14 Z", STEEL):
            c.fill("M6 -44 Q20 -32 16 -14 L30 -14 L30 -44 Z", "#b4c3d6")
            c.line("M-16 -26 Q-14 -35 -5 -37", 2.6, WHITE)
            braid(c, "M-25 -24 Q0 -27 28 -20", 5.6, GOLD, DOT, DARK_RED)
        c.shape("M-37 -27 C-24 -17 10 -24 40 -16 C32 -8 22 -10 14 -13 C-4 -18 -28 -8 -37 -27 Z", STEEL)
        jewel(c, 3, -31, 4.6)
    with c.at(56, 144):
        attributes.banner(c)
    fist(c, 56, 144, RED)


def clubs(c: Canvas) -> None:
    """An archer in profile, with a dagged hood."""
    for x, turn in ((66, 26), (58, 16), (52, 5)):
        with c.at(x, 120, turn=turn):
            attributes.arrow(c)
    with c.panel(PUFFED, GREEN):
        c.scatter(sized(TREFOIL, 0.65), 13, 9, GOLD)
        _slashed_sleeves(c, RED, GOLD)
        braid(c, "M52 112 Q20 156 -36 180", 11, BROWN, DOT, GOLD)
    with head(c):
        heads.neck(c)
    hem = "M-56 114 C-40 146 40 146 56 114"
    c.along(hem, symmetric("M0 -4 L6 -4 L6 3 Q5 8 0 11"), 12, GOLD, 1)
    with c.panel(f"{hem} Q36 108 20 98 Q0 112 -19 101 Q-36 110 -56 114 Z", BLUE):
        c.along("M-47 114 C-34 137 34 137 47 114", sized(QUATREFOIL, 0.8), 11, WHITE)
    braid(c, "M-19 101 Q0 116 21 99", 6, WHITE, DOT, BLUE)
    medal(c, 12, 157, Suit.CLUBS, 10)
    with head(c):
        heads.profile(c, CHESTNUT, BROWN)
        tress(
            c,
            CHESTNUT,
            "M-19 -22 L-20 -13 Q-8 -15 -1 -10 C3 0 1 12 3 20 C8 30 28 30 31 20 C33 6 31 -10 25 -24 Z",
            "M0 -20 C7 -4 3 12 8 25",
            "M23 -22 C30 -6 31 10 27 24",
            7,
        )
        c.hatch("M-15 -22 L-17 -14", "M-4 -22 L-3 -12", 4, 0.8, CHESTNUT.strand)
        with c.panel("M-22 -21 C-12 -36 2 -48 14 -47 C24 -42 29 -28 29 -14 Z", GREEN):
            c.line("M10 -44 Q6 -34 -6 -26 M15 -42 Q20 -34 19 -26", 1.6, DARK_GREEN)
        with c.panel("M6 -22 C10 -40 26 -50 46 -50 C40 -36 26 -28 6 -22 Z", GOLD, 1):
            c.hatch("M14 -38 L20 -24", "M38 -52 L42 -40", 5, 2.2, RED)
            c.line("M6 -22 Q22 -41 46 -50", 1.1)
        c.shape("M-36 -16 C-14 -24 10 -27 30 -30 C34 -24 33 -14 29 -10 C8 -17 -14 -17 -36 -16 Z", RED)
        c.along("M-16 -19.4 Q8 -22 30 -21", sized(DOT, 1.1), 6.4, GOLD)
    with c.at(-58, 140, flip=True, turn=3):
        attributes.bow(c)
    fist(c, -58, 140, GREEN)


def _slashed_sleeves(c: Canvas, colour: str, lining: str) -> None:
    for _ in c.both_sides():
        with c.panel("M53 104 C46 140 48 170 50 200 L110 200 L110 104 Z", colour):
            c.hatch("M57 117 Q58 132 58 146", "M70 114 Q92 126 94 150", 4, 4.2, lining)
            c.hatch("M58 158 Q59 174 58 192", "M93 162 Q95 176 93 194", 4, 4.2, lining)
            braid(c, "M46 152 Q76 148 104 158", 7, GOLD if colour != GOLD else BLUE, DOT, WHITE)
        braid(c, "M53 108 C46 140 48 170 50 200", 6, GOLD, DOT, DARK_RED)
