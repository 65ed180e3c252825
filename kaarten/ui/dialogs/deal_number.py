"""Asks for the number of a deal."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from kaarten.ui.dialogs.dialog import Dialog, plain_label
from kaarten.ui.words import tr


class DealNumberDialog(Dialog):
    chosen = Signal(str)
    """The digits; the number itself may be too large for Qt."""

    def __init__(self, present: int | None, parent: QWidget) -> None:
        super().__init__(tr("Deal by number"), parent)
        self.field = QLineEdit("" if present is None else str(present))
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression(" *([0-9] *){1,40}"), self))
        self.field.setAccessibleName(tr("Deal by number"))
        self.field.selectAll()
        self.content.addWidget(plain_label(tr("The same number always gives the same cards.")))
        self.content.addWidget(self.field)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        deal = self.buttons.addButton(tr("Deal"), QDialogButtonBox.ButtonRole.AcceptRole)
        deal.setDefault(True)
        deal.setEnabled(self.field.hasAcceptableInput())
        self.field.textChanged.connect(lambda: deal.setEnabled(self.field.hasAcceptableInput()))
        self.buttons.accepted.connect(self.accept)
        self.accepted.connect(lambda: self.chosen.emit(self.field.text().replace(" ", "")))
        self.field.setFocus()
        self.resize_within_screen(480, 140)
