"""The base of all dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QScrollArea, QVBoxLayout, QWidget

# Many players see poorly, and desktops' own fonts are small.
_SMALLEST_POINT_SIZE = 11


class Dialog(QDialog):
    """Has `content` above a Close button, and is deleted when it closes."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINT_SIZE))
        self.setFont(font)
        self.content = QVBoxLayout()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(self.content, 1)
        layout.addWidget(self.buttons)

    def resize_within_screen(self, width: int, height: int) -> None:
        room = self.screen().availableSize()
        self.resize(min(width, room.width() - 20), min(height, room.height() - 50))


def plain_label(text: str) -> QLabel:
    """Wraps its text, and never reads it as HTML."""
    label = QLabel(text, wordWrap=True)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label


def scrolling(page: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(page)
    return area
