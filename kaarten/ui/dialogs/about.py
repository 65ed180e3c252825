"""About Kaarten."""

from PySide6.QtWidgets import QWidget

from kaarten import __version__
from kaarten.ui.dialogs.dialog import Dialog, plain_label
from kaarten.ui.words import tr


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("About Kaarten"), parent)
        self.content.addWidget(plain_label(f"Kaarten {__version__}"))
        self.content.addWidget(plain_label(tr("A card table for Klondike, Wippen and Manille.")))
        self.content.addWidget(
            plain_label(tr("Credits are play money: nothing can be bought, and nothing real is paid."))
        )
        self.resize_within_screen(460, 200)
