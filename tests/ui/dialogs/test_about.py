from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from kaarten import __version__
from kaarten.ui.dialogs.about import AboutDialog, LicencesDialog

LICENSE = Path(__file__).parents[3] / "LICENSE"


def test_about_shows_the_version_and_leads_to_the_licences(person, qtbot):
    about = AboutDialog(person.window)
    about.open()
    assert f"Kaarten {__version__}" in [label.text() for label in about.findChildren(QLabel)]

    [button] = (button for button in about.findChildren(QPushButton) if button.text() == "Licences")
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    licences = about.findChild(LicencesDialog)
    assert licences.isVisible()
    assert licences.text.toPlainText() == LICENSE.read_text(encoding="utf-8")

    qtbot.keyClicks(licences.parts, "Qt, ")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.text.toPlainText()
    assert "GNU GENERAL PUBLIC LICENSE" in licences.text.toPlainText()
