"""The index letters and digits: a bold slab serif of our own, the same on every machine."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QTransform

from kaarten.ui.art.paths import parse_path

_HEIGHT = 100
_NIB_WIDTH = 19.5
_NIB_HEIGHT = 15  # an oval nib: thick stems, and bars thin enough to keep 6, 8 and 9 open

# The line that the middle of the nib follows.
_SKELETONS = {
    "2": "M10 33 C9 15 21 7 35 7 C51 7 61 16 61 30 C61 55 14 60 11 92.5 L71 92.5",
    "3": "M4 7.5 L59 7.5 L31 44 M25 44 C48 39 62 50 62 67 C62 84 50 93 35 93 C21 93 10 87 7 73",
    "4": "M53 100 L53 7.5 L47 7.5 L6 67 L6 70 L76 70",
    "5": "M65 7.5 L17 7.5 L13 52 M13 50 C31 33 62 38 62 65 C62 83 50 93 35 93 C21 93 10 87 7 74",
    "6": "M62 16 C56 10 49 7 39 7 C19 7 9 26 9 54 C9 80 19 93 36 93 C52 93 63 83 63 67 C63 51 53 42 38 42"
    " C24 42 12 50 10 64",
    "7": "M2 7.5 L63 7.5 L63 11 C42 36 30 64 29 100",
    "8": "M36 47 C21 47 12 39 12 27 C12 15 21 7 36 7 C51 7 60 15 60 27 C60 39 51 47 36 47"
    " C19 47 9 56 9 70 C9 84 19 93 36 93 C53 93 63 84 63 70 C63 56 53 47 36 47",
    "9": "M10 84 C16 90 23 93 33 93 C53 93 63 74 63 46 C63 20 53 7 36 7 C20 7 9 17 9 33 C9 49 19 58 34 58"
    " C48 58 60 50 62 36",
    "10": "M-8 7.5 L13 7.5 L13 93 M-7 92.5 L31 92.5"
    " M63 7 C47 7 42 24 42 50 C42 76 47 93 63 93 C79 93 84 76 84 50 C84 24 79 7 63 7 Z",
    "A": "M14 93 L41 7.5 L45 7.5 L72 93 M23 66 L63 66 M-2 92.5 L33 92.5 M53 92.5 L88 92.5",
    "B": "M0 7.5 L42 7.5 C72 7.5 72 48 42 48 L19 48 M42 48 C78 48 78 92.5 43 92.5 L0 92.5 M19 7 L19 93",
    "D": "M0 7.5 L37 7.5 C61 7.5 72 24 72 50 C72 76 61 92.5 37 92.5 L0 92.5 M19 7 L19 93",
    "H": "M17 7 L17 93 M66 7 L66 93 M17 49 L66 49 M0 7.5 L35 7.5 M48 7.5 L83 7.5 M0 92.5 L35 92.5"
    " M48 92.5 L83 92.5",
    "J": "M27 7.5 L72 7.5 M51 7 L51 68 C51 85 43 93 30 93 C16 93 9 84 9 66",
    "K": "M17 7 L17 93 M66 8 L19 60 M39 42 L68 92 M0 7.5 L35 7.5 M48 7.5 L84 7.5 M0 92.5 L35 92.5"
    " M49 92.5 L86 92.5",
    "Q": "M41 7 C19 7 9 24 9 49 C9 74 19 91 41 91 C63 91 73 74 73 49 C73 24 63 7 41 7 Z"
    " M36 63 C52 67 54 100 85 97",
    "R": "M0 7.5 L42 7.5 C75 7.5 75 52 42 52 L18 52 M18 7 L18 93 M0 92.5 L38 92.5"
    " M40 52 C62 54 56 84 67 92.5 L84 92.5",
    "V": "M14 7 L41 92.5 L45 92.5 L72 7 M-2 7.5 L33 7.5 M53 7.5 L88 7.5",
}


def glyph_path(text: str, rect: QRectF, weight: float = 1) -> QPainterPath:
    """A rank's text, as high as `rect` and centred in it; `weight` above 1 is bolder and wider."""
    outline = _outline(text, weight)
    bounds = outline.boundingRect()
    tall = rect.height() / _HEIGHT
    wide = min(tall * weight, rect.width() / bounds.width())
    return QTransform(wide, 0, 0, tall, rect.center().x() - wide * bounds.center().x(), rect.top()).map(
        outline
    )


@cache
def _outline(text: str, weight: float) -> QPainterPath:
    nib = QPainterPathStroker()
    nib.setWidth(_NIB_WIDTH * weight)
    nib.setCapStyle(Qt.PenCapStyle.FlatCap)
    nib.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    nib.setCurveThreshold(0.02)
    stretch = _NIB_WIDTH * weight / _NIB_HEIGHT
    skeleton = QTransform.fromScale(1, stretch).map(parse_path(_SKELETONS[text]))
    return QTransform.fromScale(1, 1 / stretch).map(nib.createStroke(skeleton))
