import pytest
from PySide6.QtCore import Qt


@pytest.fixture(autouse=True)
def own_file_dialogs(qapp):
    """The desktop's own can't be driven."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
