"""The application's icon."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kaarten.bundled import resource

_SIZES = (16, 24, 32, 48, 64, 128, 256)


def app_icon() -> QIcon:
    """Rendered here, so that it needs neither a file on disk nor Qt's SVG icon plug-in."""
    drawing = QSvgRenderer(resource("icons/kaarten.svg").read_bytes())
    icon = QIcon()
    for size in _SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            drawing.render(painter)
        icon.addPixmap(pixmap)
    return icon
