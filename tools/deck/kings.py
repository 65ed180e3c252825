"""The four kings, from crown to waist. The origin is the middle of the card's top edge."""

from kaarten.cards import Suit
from tools.deck import attributes, heads
from tools.deck.attire import BROAD, circlet, fist, head, resting_hand
from tools.deck.canvas import Canvas, oval, sized, symmetric
from tools.deck.heads import AUBURN, CHESTNUT, RAVEN, SILVER, Hair, curls, tress
from tools.deck.ornament import (
    CHEVRON,
    CROSS,
    DOT,
    ERMINE,
    LILY,
    LOZENGE,
    QUATREFOIL,
    SCALE,
    SPARK,
    TREFOIL,
    WAVE,
    braid,
    ermine,
    medal,
    pearls,
)
from tools.deck.palette import (
    BLUE,
    BROWN,
    DARK_BLUE,
    DARK_BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    DARK_STEEL,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
)


def hearts(c: Canvas) -> None:
    """The emperor: a closed crown, an ermine cape and a drawn sword."""
    with c.panel(BROAD, RED):
        c.scatter(LILY, 20, 13, GOLD)
        with c.panel("M-30 110 L30 110 L26 200 L-26 200 Z", BLUE):
            c.scatter(sized(SPARK, 0.7), 11, 8, WHITE)
        for _ in c.both_sides():
            braid(c, "M33 120 L30 200", 11, GOLD, LOZENGE, DARK_RED)
        ermine(c, symmetric("M0 90 L100 90 L90 126 C76 142 56 134 48 140 C30 152 14 146 0 140"))
        braid(c, "M-52 102 C-46 150 46 150 52 102", 7, GOLD, LOZENGE, RED)
    medal(c, 0, 152, Suit.HEARTS, 12)
    with head(c):
        tress(
            c,
            CHESTNUT,
            "M-24 -20 C-30 -6 -27 8 -29 26 L32 30 C36 14 32 -4 27 -20 Z",
            "M22 -20 C22 0 24 10 20 30",
            "M27 -20 C32 0 35 14 30 30",
            4,
        )
        curls(c, CHESTNUT, 5.6, (-26, 26), (31, 27), (23, 32))
        heads.man(c, CHESTNUT, BROWN, gaze=1.2)
        tress(
            c,
            CHESTNUT,
            "M-21.4 9 C-19 16 -14 18 -7 18 C4 18 14 17 18 3 L23 4 C25 22 20 34 12 43"
            " C8 48 7 53 3 56 C-2 53 -4 49 -6 45"
            " C-8 50 -11 53 -15 54 C-15 46 -26 32 -21.4 9 Z",
            "M-20 14 C-22 30 -13 40 -14 53",
            "M21 6 C22 30 10 40 4 55",
            10,
        )
        _side_lock(c, CHESTNUT)
        heads.bearded_mouth(c)
        heads.moustache(c, CHESTNUT, 3)
        with c.at(1, -19):
            c.shape(symmetric("M0 -23 C14 -30 32 -24 24 -4 L0 -4"), RED)
            for _ in c.both_sides():
                c.band("M24 -6 C35 -26 14 -30 0 -23", 4.4, GOLD, 1)
                c.along("M25 -8 C34 -26 14 -29.6 2 -24", sized(DOT, 0.8), 4.4, DARK_RED)
                with c.at(16, -12, turn=10):
                    c.shape(sized(LILY, 1.25), GOLD, 0.8)
            c.band("M0 -25 L0 -6", 6, GOLD, 1)
            pearls(c, "M0 -25 L0 -8", 2.1)
            with c.at(0, -30):
                c.shape(CROSS, GOLD, 0.9)
            circlet(c, BLUE)
    with c.at(57, 143, turn=1):
        attributes.sword(c, 130)
    fist(c, 57, 143, BLUE)


def spades(c: Canvas) -> None:
    """The old psalmist, with his harp."""
    with c.panel(BROAD, BLUE):
        c.scatter(SPARK, 17, 11, GOLD)
        with c.panel("M-36 100 L36 100 L20 200 L-20 200 Z", RED):
            c.hatch("M-20 120 L-12 200", "M20 120 L12 200", 7, 1.6, DARK_RED)
        for _ in c.both_sides():
            ermine(c, "M20 96 L60 104 C60 130 44 150 38 200 L18 200 C20 160 28 130 20 96 Z")
            braid(c, "M62 100 C63 130 47 152 41 200", 8, GOLD, WAVE, DARK_BLUE)
    pearls(c, "M-24 138 Q0 164 24 138", 2.4, GOLD)
    medal(c, 0, 157, Suit.SPADES, 10)
    with head(c, looks_right=True):
        for _ in c.both_sides():
            tress(
                c,
                SILVER,
                "M10 -20 L26 -20 C33 -8 29 4 34 16 C38 28 32 38 22 38 L10 30 Z",
                "M18 -20 C22 0 20 16 21 38",
                "M25 -20 C30 -4 28 6 33 20 Q35 30 29 36",
                5,
            )
            curls(c, SILVER, 5.2, (30, 35))
        heads.man(c, SILVER, old=True)
        tress(
            c,
            SILVER,
            "M-21.4 9 C-19 16 -14 18 -7 18 C4 18 14 17 18 3 L23 4 C27 22 22 32 19 42 C16 54 4 58 -2 72"
            " C-6 62 -17 58 -19 46 C-21 36 -26 26 -21.4 9 Z",
            "M-21 14 C-22 28 -18 36 -17 46 C-14 56 -6 60 -3 69",
            "M21 6 C24 24 19 32 16 43 C12 54 4 56 -1 69",
            10,
        )
        _side_lock(c, SILVER)
        heads.bearded_mouth(c)
        heads.moustache(c, SILVER, 9)
        with c.at(1, -19):
            c.shape(symmetric("M0 -25 Q22 -25 24 -4 L0 -4"), BLUE)
            c.shape(
                symmetric("M0 -22 Q3 -11 8 -12 Q13 -12 16 -21 Q17 -11 22 -11 Q26 -12 30 -19 L26 -3 L0 -5"),
                GOLD,
            )
            for x, y, turn in (
                (0, -26, 0),
                (-16.6, -24, -10),
                (16.6, -24, 10),
                (-30.6, -21, -24),
                (30.6, -21, 24),
            ):
                with c.at(x, y, turn=turn):
                    c.shape(sized(TREFOIL, 1.15), GOLD, 0.9)
                    c.fill(oval(0, 0.6, 1.3), RED)
            circlet(c)
    resting_hand(c, -52, 148, RED)
    with c.at(78, 146):
        attributes.harp(c)
    fist(c, 60, 146, RED, scale=0.95)


def diamonds(c: Canvas) -> None:
    """The general, in profile: scale armour, a cloak and an axe."""
    with c.panel(BROAD, GOLD):
        c.scatter(SCALE, 9, 5.4, DARK_BROWN)
        with c.panel("M50 100 C46 130 56 160 60 200 L110 200 L110 100 Z", BLUE):
            for y in (120, 136, 152):
                braid(c, f"M46 {y + 4} Q74 {y - 8} 104 {y + 14}", 7, GOLD, DOT, DARK_RED)
    with head(c):
        heads.neck(c)
    with c.within(BROAD):
        with c.panel(
            "M-110 96 L-20 96 C-10 116 16 118 36 100 L48 118 C30 146 -10 160 -30 200 L-110 200 Z", RED
        ):
            c.hatch("M38 112 C10 130 -20 124 -36 100", "M42 118 C10 146 -30 160 -56 196", 3, 2.2, DARK_RED)
            c.hatch(
                "M20 126 C-10 138 -50 130 -66 108", "M-10 146 C-40 162 -70 166 -100 158", 4, 2.2, DARK_RED
            )
        braid(c, "M46 116 C30 146 -10 160 -30 200", 9, WHITE, CHEVRON, BLUE)
    braid(c, "M-24 101 C-12 120 16 122 40 106", 7, GOLD, DOT, DARK_RED)
    medal(c, 41, 116, Suit.DIAMONDS, 12)
    with head(c):
        heads.profile(c, AUBURN, DARK_GREEN)
        tress(
            c,
            AUBURN,
            "M-4 -22 C0 -12 2 -4 3 6 L12 8 L14 26 L26 24 C32 8 31 -10 26 -22 Z",
            "M2 -22 Q8 -6 8 8",
            "M24 -22 Q31 0 24 24",
            6,
        )
        curls(
            c,
            AUBURN,
            4.8,
            (28, -8),
            (29, 1),
            (28, 10),
            (25, 19),
            (18, 25),
            (19, 14),
            (-15, -16),
            (-7, -15),
            (1, -12),
        )
        tress(
            c,
            AUBURN,
            "M2 0 C1 12 -4 18 -12 19 L-14 25 Q-17 28 -21 26.4 C-25 32 -26 40 -22 46"
            " C-8 46 10 36 12 20 L9 2 Z",
            "M-19 28 Q-24 36 -21 45",
            "M7 4 C10 18 8 30 0 40",
            8,
        )
        curls(c, AUBURN, 3.8, (7, 29), (2, 35), (-4, 40), (-11, 43), (-19, 44))
        c.shape("M-22.4 15.4 C-16 13.6 -11 19 -8 27 C-14 25 -16 20.6 -23.6 19.4 Z", AUBURN.colour, 0.85)
        heads.ear(c, 10, 4)
        with c.at(4, -20, turn=5):
            c.shape(symmetric("M0 -20 Q20 -20 24 -4 L0 -4"), RED)
            c.shape(symmetric("M0 -29 L7 -10 L15.4 -27 L19 -9 L30 -23 L26 -3 L0 -5"), GOLD)
            c.line(
                "M0 -26 L0 -8 M14.8 -24 L12.6 -8 M-14.8 -24 L-12.6 -8 M28.6 -20 L23 -6 M-28.6 -20 L-23 -6",
                1.4,
                DARK_GOLD,
            )
            for x, y in ((0, -29), (15.4, -27), (-15.4, -27), (30, -23), (-30, -23)):
                c.shape(oval(x, y, 2.6), WHITE, 0.8)
            circlet(c, GREEN)
    with c.at(70, 152):
        attributes.axe(c)
    fist(c, 70, 152, BLUE)


def clubs(c: Canvas) -> None:
    """The young conqueror, with sceptre and orb."""
    with c.panel(BROAD, GREEN):
        c.scatter(QUATREFOIL, 17, 11, GOLD)
        with c.panel("M-34 100 L34 100 L30 200 L-30 200 Z", GOLD):
            c.scatter("M0 -4.6 L4.6 0 L0 4.6 L-4.6 0 Z", 12, 6, RED)
        for _ in c.both_sides():
            with c.panel("M20 96 L74 104 L66 128 L54 127 L54 140 C42 152 38 170 36 200 L24 200 Z", RED):
                c.hatch("M30 110 Q30 150 29 190", "M60 108 Q46 134 36 160", 3, 1.6, DARK_RED)
            braid(c, "M22 104 L26 200", 8, WHITE, sized(ERMINE, 0.8, -90), INK)
            pearls(c, "M73 108 L66 128 L54 127 L54 140 C42 152 38 170 36 200", 2, GOLD)
    braid(c, "M-40 108 C-34 146 34 146 40 108", 7, BLUE, DOT, WHITE)
    medal(c, 0, 146, Suit.CLUBS, 12)
    for _ in c.both_sides():
        with c.panel("M0 106 L22 94 L37 108 Q30 122 12 126 Z", WHITE):
            c.along("M33 107 Q27 119 11 122", sized(DOT, 0.9), 4, DARK_STEEL)
    with head(c):
        c.shape("M-23 -20 C-30 -6 -30 10 -24 26 L28 30 C35 14 33 -4 27 -20 Z", RAVEN.colour)
        curls(
            c,
            RAVEN,
            5.4,
            (-25, -9),
            (-27, 1),
            (-27, 11),
            (-24, 21),
            (29, -9),
            (32, 1),
            (33, 11),
            (31, 21),
            (24, 28),
        )
        heads.man(c, RAVEN, BROWN)
        curls(c, RAVEN, 5.2, (20, -12), (22, -2), (23, 8), (22, 18))
        tress(
            c,
            RAVEN,
            "M-15.6 27 Q-11 29.6 -8.6 26.6 L-4 26.6 Q1 31 8 29 C4 38 -2 43 -9 50 C-10 42 -16 36 -15.6 27 Z",
            "M-13 30 Q-11 38 -9 47",
            "M4 31 Q-1 39 -8 47",
            4,
        )
        heads.moustache(c, RAVEN, -4)
        with c.at(1, -19):
            c.shape(symmetric("M0 -27 Q25 -28 24 -4 L0 -4"), GREEN)
            for x, turn, scale in ((-25, -20, 1.7), (25, 20, 1.7), (0, 0, 2.3)):
                with c.at(x, -6 * scale - 4, turn=turn):
                    c.shape(sized(LILY, scale), GOLD, 1)
            for _ in c.both_sides():
                c.shape("M10 -6 L14.6 -14 L18 -5 Z", GOLD, 0.9)
                c.shape(oval(14.6, -15, 2.3), WHITE, 0.7)
            circlet(c)
    with c.at(62, 146, turn=11):
        attributes.sceptre(c, 58, TREFOIL)
    fist(c, 62, 146, GREEN)
    with c.at(-56, 133):
        attributes.orb(c)
    with c.within(BROAD):
        resting_hand(c, -74, 152, RED, 0.9)


def _side_lock(c: Canvas, hair: Hair) -> None:
    """Falls over the ear, where a full beard meets the hair."""
    outline = "M11 -20 C18 -12 14 -2 17 6 C19 12 23 14 23 24 C31 16 27 6 28 -2 C28 -10 26 -14 25 -20 Z"
    tress(
        c,
        hair,
        outline,
        "M14 -20 C20 -10 17 -2 20 6 Q24 13 24 21",
        "M22 -20 C26 -10 24 -2 25 6 Q27 13 25 20",
        3,
    )
