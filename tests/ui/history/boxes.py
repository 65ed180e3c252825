"""Reads and answers dialogs."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton


def front():
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def press(text):
    (button,) = [
        b for b in front().findChildren(QPushButton) if b.isVisible() and b.text().replace("&", "") == text
    ]
    assert button.isEnabled(), f"{text} is greyed out"
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def key(name):
    dialog = front()
    QTest.keyClick(dialog.focusWidget() or dialog, name)


def pick_file(path, kind=None):
    dialog = front()
    assert isinstance(dialog, QFileDialog)
    if kind:
        dialog.selectNameFilter(next(name for name in dialog.nameFilters() if kind in name))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def rows(listing):
    model = listing.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def answering(*answers):
    """For boxes that wait for their answer. Returns a list that gets the text of each."""
    texts, left = [], list(answers)

    def answer():
        box = front()
        texts.append(box.text())
        try:
            press(left.pop(0))
        finally:
            if box.isVisible():
                box.done(0)
        if left:
            QTimer.singleShot(0, answer)

    QTimer.singleShot(0, answer)
    return texts
