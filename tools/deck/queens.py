"""The four queens, from crown to waist. The origin is the middle of the card's top edge."""

from kaarten.cards import Suit
from tools.deck import attributes, heads
from tools.deck.attire import SLOPING, circlet, fist, head, resting_hand
from tools.deck.canvas import Canvas, Outline, oval, sized, symmetric
from tools.deck.heads import AUBURN, BLOND, CHESTNUT, RAVEN, Hair, curls, tress
from tools.deck.ornament import (
    DOT,
    LILY,
    LOZENGE,
    QUATREFOIL,
    SPARK,
    TREFOIL,
    WAVE,
    braid,
    ermine,
    jewel,
    medal,
    pearls,
    pip,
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
    SKIN,
    SKIN_SHADE,
    WHITE,
)


def hearts(c: Canvas) -> None:
    """Loose golden hair, a laced bodice and a rose."""
    with head(c, looks_right=True):
        for _ in c.both_sides():
            tress(
                c,
                BLOND,
                "M0 -28 C30 -30 32 -8 32 6 C32 18 42 24 39 36 C38 44 46 48 42 58 L0 58 Z",
                "M12 -20 C16 0 12 20 18 36 Q16 46 22 58",
                "M26 -18 C31 -4 27 8 33 19 C41 32 33 38 40 50",
                7,
            )
    with c.panel(SLOPING, RED):
        _sleeves(c, BLUE, GOLD)
        with c.panel("M-24 130 L24 130 L12 200 L-12 200 Z", WHITE):
            c.along(
                "M0 146 L0 196",
                "M-4 -20 L-2.6 -20 L4 20 L2.6 20 Z M4 -20 L2.6 -20 L-4 20 L-2.6 20 Z",
                8,
                DARK_RED,
            )
        for _ in c.both_sides():
            braid(c, "M23 138 L13 200", 7, GOLD, DOT, DARK_RED)
            with c.at(38, 150):
                c.fill(LILY, GOLD)
    _neckline(c, symmetric("M0 86 L11 86 C10 102 14 110 36 115 L31 136 Q16 140 0 140"))
    braid(c, "M-38 115 L-32 137 Q0 145 32 137 L38 115", 7, GOLD, LOZENGE, RED)
    pearls(c, "M-14 106 C-12 122 12 122 14 106", 1.9)
    with c.at(0, 125):
        c.shape(pip(Suit.HEARTS, 10), RED, 0.8)
    with head(c, looks_right=True, tilt=5):
        heads.woman(c, BLOND, smile=1.2)
        _parted_hair(c, BLOND)
        with c.at(1, -24, 0.9):
            for x, y, turn in ((-23, -12, -20), (23, -12, 20), (0, -18, 0)):
                with c.at(x, y, turn=turn):
                    c.shape(sized(TREFOIL, 1.9 if x == 0 else 1.5), GOLD, 1)
                    c.shape(oval(0, 1, 2), RED, 0.5)
            _pearl_points(c, 13, -19)
            circlet(c, BLUE, 23)
    with c.at(68, 146, turn=6):
        attributes.rose(c)
    fist(c, 68, 146, RED, scale=0.86)


def spades(c: Canvas) -> None:
    """In profile, veiled, with a sceptre."""
    with head(c), c.panel("M0 -30 C30 -36 36 -10 38 12 C40 32 50 44 60 58 L6 58 Z", WHITE):
        c.hatch("M16 -20 C22 10 18 36 22 58", "M26 -22 C36 4 32 30 48 56", 4, 1.2, DARK_STEEL)
        braid(c, "M18 -29 C32 -24 34 -6 35.6 12 C37 32 47 45 57 59", 5, GOLD, DOT, DARK_BLUE)
    with c.panel(SLOPING, BLUE):
        c.scatter(sized(LILY, 0.85), 17, 11, WHITE)
        with c.panel("M-42 110 L42 110 L26 200 L-26 200 Z", GOLD):
            c.scatter(pip(Suit.SPADES, 6), 11, 7, DARK_BLUE)
        for _ in c.both_sides():
            braid(c, "M54 114 C50 140 42 160 38 200", 7, RED, DOT, GOLD)
            ermine(c, "M30 108 L51 114 C47 140 39 160 35 200 L19 200 C22 160 32 140 30 108 Z")
    _neckline(c, symmetric("M0 86 L10 86 C9 102 14 109 29 113 C27 128 14 135 0 136"))
    braid(c, "M-29 113 C-26 143 26 143 29 113", 6, RED, DOT, WHITE)
    braid(c, "M-12 104 Q0 112 12 103", 4, GOLD, DOT, DARK_BLUE)
    medal(c, 0, 142, Suit.SPADES, 11)
    with head(c):
        heads.profile(c, RAVEN, lady=True)
        tress(
            c,
            RAVEN,
            "M-18 -24 C-20 -16 -12 -14 -6 -11 C0 -7 0 4 6 9 L20 16 C30 6 28 -14 22 -28 Z",
            "M-16 -20 C0 -16 0 0 8 9",
            "M10 -28 C24 -18 28 0 21 14",
            7,
        )
        c.shape(oval(14, 10, 10, 11), RAVEN.colour)
        with c.within(oval(14, 10, 10, 11)):
            c.scatter(sized(SPARK, 0.6), 6, 4, GOLD)
        pearls(c, "M14 -1 C1 -1 1 21 14 21 C27 21 27 -1 14 -1", 1.6)
        heads.earring(c, 5, 20)
        with c.at(3, -24, 0.9, turn=6):
            c.shape(symmetric("M0 -18 Q20 -18 22 -4 L0 -4"), BLUE)
            for x, y, turn in ((-21, -13, -16), (21, -13, 16), (0, -19, 0)):
                with c.at(x, y, turn=turn):
                    c.shape(sized(LILY, 2 if x == 0 else 1.6), GOLD, 1)
            circlet(c, RED, 23)
    with c.at(70, 150, turn=6):
        attributes.sceptre(c, 60, LILY)
    fist(c, 70, 150, RED, scale=0.86)


def diamonds(c: Canvas) -> None:
    """A standing lace collar, piled curls and a tulip."""
    for _ in c.both_sides():
        rim = "M20 72 C44 62 56 84 46 104 L34 124"
        c.along(rim, oval(0, 0, 4), 7, WHITE, 0.9)
        with c.panel(f"{rim} L0 124 Z", WHITE, 0.6):
            c.hatch("M10 104 L30 68", "M16 116 L52 100", 7, 1, DARK_STEEL)
        c.along(rim, sized(DOT, 0.9), 7, DARK_STEEL)
    with c.panel(SLOPING, GOLD):
        c.scatter(sized(LOZENGE, 0.9, 90), 10, 7, RED)
        _sleeves(c, RED, WHITE)
        with c.panel("M-28 120 L28 120 L8 200 L-8 200 Z", BLUE):
            for y in (156, 170):
                jewel(c, 0, y, 4.6)
        for _ in c.both_sides():
            pearls(c, "M27 124 L9 196", 2.1)
    _neckline(c, symmetric("M0 86 L11 86 C10 102 14 110 33 114 C28 130 12 134 0 142"))
    for _ in c.both_sides():
        braid(c, "M35 113 C30 131 14 135 0 143", 6, WHITE, DOT, BLUE)
    pearls(c, "M-12 103 C-9 114 9 114 12 103 ", 1.8)
    pearls(c, "M-18 110 C-12 127 12 127 18 110", 1.8, GOLD)
    medal(c, 0, 141, Suit.DIAMONDS, 9.5)
    with head(c, tilt=3):
        c.shape("M-22 8 C-36 -8 -28 -32 0 -32 C30 -32 38 -8 25 12 Z", AUBURN.colour)
        curls(
            c,
            AUBURN,
            5.6,
            (-23, 3),
            (-26, -6),
            (-24, -16),
            (28, 4),
            (30, -6),
            (27, -16),
            (21, -24),
            (-18, -24),
        )
        heads.woman(c, AUBURN, GREEN, gaze=1.5)
        curls(c, AUBURN, 5.4, (20, 5), (20, -4), (18, -13), (-17, -17), (11, -19), (-9, -21), (1, -21))
        heads.earring(c, 19, 13)
        with c.at(1, -27, 0.86):
            c.shape(
                symmetric("M0 -25 Q4 -12 8 -11 Q12 -12 15 -21 Q16 -11 20 -10 Q24 -11 28 -17 L23 -3 L0 -5"),
                GOLD,
            )
            for x, y in ((0, -25), (15, -22), (-15, -22), (28, -18), (-28, -18)):
                c.shape(oval(x, y, 2.9), WHITE, 0.8)
            c.shape("M0 -18 L2.8 -13 L0 -8 L-2.8 -13 Z", RED, 0.5)
            circlet(c, RED, 22)
    with c.at(73, 148, turn=7):
        attributes.tulip(c)
    fist(c, 73, 148, BLUE, scale=0.86)
    resting_hand(c, -52, 160, BLUE, 0.86)


def clubs(c: Canvas) -> None:
    """Long plaits, a green gown and a fan."""
    with head(c, looks_right=True), c.panel(symmetric("M0 -30 C34 -32 34 0 38 22 Q40 40 48 56 L0 56"), RED):
        for _ in c.both_sides():
            c.hatch("M22 0 Q22 30 26 56", "M29 -6 Q32 30 40 54", 3, 1.4, DARK_RED)
            pearls(c, "M24 -20 C32 -6 32 6 35 22 Q37 40 45 56", 1.5, GOLD)
    with c.panel(SLOPING, GREEN):
        c.scatter(sized(SPARK, 0.7), 12, 8, GOLD)
        _sleeves(c, WHITE, RED)
        braid(c, "M0 130 L0 200", 14, RED, QUATREFOIL, GOLD)
    _neckline(c, symmetric("M0 86 L11 86 C10 102 14 109 28 113 Q20 126 0 128"))
    braid(c, "M-33 114 C-24 138 24 138 33 114", 10, GOLD, WAVE, DARK_GREEN)
    pearls(c, "M-13 105 C-10 118 10 118 13 105", 1.8, RED)
    medal(c, 0, 135, Suit.CLUBS, 10.5)
    with head(c, looks_right=True):
        _plait(c, "M-21 6 C-21 30 -30 50 -25 80", -25, 80)
        heads.woman(c, CHESTNUT, BROWN, smile=0.6, gaze=-1.5, opening=0.88)
        _plait(c, "M22 6 C24 30 35 50 31 80", 31, 80)
        _parted_hair(c, CHESTNUT)
        with c.at(1, -24, 0.9):
            c.shape(symmetric("M0 -16 Q8 -6 17 -14 Q21 -7 27 -10 L24 -3 L0 -5"), GOLD)
            for x, y, turn in ((-18, -19, -12), (18, -19, 12), (0, -22, 0)):
                with c.at(x, y, turn=turn):
                    c.shape(pip(Suit.CLUBS, 16 if x == 0 else 13), GOLD, 1)
                    c.fill(oval(0, 0, 1.6), RED)
            circlet(c, GREEN, 23)
    with c.at(70, 146, turn=10):
        attributes.fan(c)
    fist(c, 70, 146, GREEN, scale=0.86)


def _neckline(c: Canvas, outline: Outline) -> None:
    with c.panel(outline, SKIN):
        c.fill("M-14 86 L14 86 L14 98 Q0 108 -14 98 Z", SKIN_SHADE)


def _sleeves(c: Canvas, colour: str, stripe: str) -> None:
    for _ in c.both_sides():
        with c.panel("M56 112 C48 140 50 170 54 200 L110 200 L110 112 Z", colour):
            for curve in (
                "M58 120 C62 140 64 170 63 200",
                "M60 120 C76 134 80 170 77 200",
                "M62 119 C90 128 94 166 90 200",
            ):
                c.band(curve, 4.4, stripe, 0.7)
        braid(c, "M57 116 C48 140 50 170 54 200", 7, GOLD, DOT, DARK_RED)


def _parted_hair(c: Canvas, hair: Hair) -> None:
    tress(
        c,
        hair,
        "M-6 -19 C-10 -13 -18 -12 -21 2 C-28 -4 -29 -26 -6 -30 Z",
        "M-7 -21 C-12 -15 -20 -14 -22 0",
        "M-8 -28 C-22 -26 -27 -12 -23 -2",
        4,
    )
    tress(
        c,
        hair,
        "M-6 -19 C0 -12 14 -13 16 0 C17 6 18 10 22 14 C32 4 34 -30 -6 -30 Z",
        "M-5 -21 C4 -14 17 -16 18 0 Q19 8 22 12",
        "M0 -28 C24 -28 31 -8 24 9",
        5,
    )


def _pearl_points(c: Canvas, x: float, y: float) -> None:
    for _ in c.both_sides():
        c.shape(f"M{x - 5} -5 L{x} {y} L{x + 3} -4 Z", GOLD, 0.9)
        c.shape(oval(x, y - 1, 2.6), WHITE, 0.8)


def _plait(c: Canvas, curve: str, x: float, y: float) -> None:
    with c.at(x, y):
        tress(c, CHESTNUT, symmetric("M0 0 L3 0 Q7 8 0 16"), "M-1 2 Q-3 8 0 14", "M1 2 Q3 8 0 14", 2)
    c.along(curve, "M-7 -3 C-5 -7.6 3 -6 6 1 C1 2 -4 1 -7 -3 Z", 7.4, CHESTNUT.colour, 0.85)
    c.along(curve, "M-3.4 3 C-1.4 7.6 6.6 6 9.6 -1 C4.6 -2 -0.4 -1 -3.4 3 Z", 7.4, CHESTNUT.colour, 0.85)
    c.shape(oval(x, y + 1, 4.6, 2.6), GOLD, 0.8)
