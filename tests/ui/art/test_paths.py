import pytest
from PySide6.QtCore import QRectF

from kaarten.ui.art.paths import parse_path


def test_commands_repeat_and_numbers_may_have_exponents():
    assert parse_path("M0 0 4,0 L4 2e1 -1 3 Z").boundingRect() == QRectF(-1, 0, 5, 20)


@pytest.mark.parametrize("text", ["M0 0 l1 1", "M0 0 C1 2 3", "M", "M0 0 Z 1"])
def test_a_command_that_cannot_be_read_is_named(text):
    with pytest.raises(ValueError, match="cannot read the path command"):
        parse_path(text)
