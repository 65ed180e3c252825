"""Outlines written in SVG's path notation, which Qt has no public reader for."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

_ARITY = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}


def parse_path(text: str) -> QPainterPath:
    """Reads the absolute commands M, L, Q, C and Z; all but Z repeat while numbers follow."""
    path = QPainterPath()
    for command, arguments in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", text):  # E is an exponent
        numbers = [float(word) for word in arguments.replace(",", " ").split()]
        arity = _ARITY.get(command)
        if arity == 0 and not numbers:
            path.closeSubpath()
            continue
        if not arity or not numbers or len(numbers) % arity:
            raise ValueError(f"cannot read the path command {command + arguments!r}")
        for start in range(0, len(numbers), arity):
            step = numbers[start : start + arity]
            if command == "C":
                path.cubicTo(*step)
            elif command == "Q":
                path.quadTo(*step)
            elif command == "M" and start == 0:
                path.moveTo(*step)
            else:
                path.lineTo(*step)
    return path


def fitted(path: QPainterPath, rect: QRectF) -> QPainterPath:
    """A path drawn in the square from -50 to 50, moved to the largest square in the middle of `rect`."""
    scale = min(rect.width(), rect.height()) / 100
    return QTransform(scale, 0, 0, scale, rect.center().x(), rect.center().y()).map(path)
