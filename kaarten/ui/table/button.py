"""A button on the table."""

from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass

from PySide6.QtGui import QColor, QPainter

from kaarten.cards import Suit
from kaarten.ui.art.style import DeckStyle
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Figure, Label, SuitSign, paint_rounded
from kaarten.ui.table.geometry import Box


@dataclass(frozen=True)
class Button(Figure):
    text: str
    command: Hashable
    """What the screen is told when it is pressed."""
    size: float
    _: KW_ONLY
    detail: str = ""
    """A smaller line under the text."""
    sign: tuple[Suit | None] | None = None
    """A suit, or no trump, shown above the text."""
    primary: bool = False
    enabled: bool = True
    chosen: bool | None = None
    """For one of several choices: whether it is the chosen one."""
    hinted: bool = False
    repeats: bool = False
    """Each click of a double click counts."""
    hovered: bool = False
    pressed: bool = False

    is_solid = True

    @property
    def name(self) -> str:
        return f"{self.text}. {self.detail}" if self.detail else self.text

    @property
    def parts(self) -> list[Figure]:
        light = self.enabled and (self.primary or bool(self.chosen))
        colour = theme.INK if light else theme.WHITE if self.enabled else "#80ffffff"
        margin = min(self.size * 0.45, self.box.width * (0.02 if self.sign else 0.06))
        room = self.box.inset(margin, self.size * 0.15)
        parts: list[Figure] = []
        if self.sign is not None:
            above, room = room.inset(0, self.size * 0.2).cut_top(room.height * 0.56, self.size * 0.15)
            parts.append(SuitSign(above, *self.sign))
        if self.detail:
            room, below = room.inset(0, self.size * 0.15).cut_top(min(self.size * 1.5, room.height * 0.5))
            parts.append(Label(below, self.detail, min(self.size * 0.86, below.height), colour=colour))
        return [*parts, Label(room, self.text, self.size, colour=colour, bold=True)]

    def paint(self, painter: QPainter, style: DeckStyle) -> None:
        radius = min(self.box.height * 0.22, self.size * 0.6)
        edge, line = (
            (theme.SKY, self.size * 0.24)
            if self.hinted
            else ("#70ffffff" if self.enabled else "#28ffffff", 1)
        )
        paint_rounded(painter, self.box, radius, self._fill(), edge, line)
        for part in self.parts:
            part.paint(painter, style)

    def _fill(self) -> str:
        if not self.enabled:
            return "#30000000"
        colour = QColor("#f3c64f" if self.primary else theme.PAPER if self.chosen else "#34433f")
        shade = colour.darker(120) if self.pressed else colour.lighter(122) if self.hovered else colour
        return shade.name()


def button_row(box: Box, count: int, widest: float, gap: float) -> list[Box]:
    """Boxes for `count` buttons, side by side in the middle of `box`."""
    return box.centred(count * widest + (count - 1) * gap, box.height).columns(count, gap)
