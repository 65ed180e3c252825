"""The strip of paper above the table, on which a lesson speaks."""

from kaarten.ui.commands import Offer
from kaarten.ui.furniture.sidebar import buttons_in
from kaarten.ui.lessons.course import lessons_of
from kaarten.ui.lessons.progress import Progress
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Align, Label, Panel
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr, tr_data

_PRAISE_INK = "#17592b"


def split_frame(frame: Frame) -> tuple[Box, Frame]:
    """The banner's box, and the frame that is left for the game."""
    banner, rest = frame.box.cut_top(124 * frame.unit)
    return banner, Frame.of(rest.width, rest.height, frame.note)._replace(box=rest)


def lesson_words(progress: Progress) -> str:
    return tr_data(progress.step.praise if progress.solved else progress.step.ask)


def mistake_words(progress: Progress) -> str:
    if progress.mistake is None:
        return ""
    return (
        tr_data(progress.mistake) if progress.mistake else tr("That is allowed, but try what is asked here.")
    )


def add_banner(picture: Picture, box: Box, progress: Progress, onward: Offer, u: float) -> None:
    lesson = progress.lesson
    lessons = lessons_of(lesson.game)
    title = tr("Lesson {number} of {all}: {title}").format(
        number=lessons.index(lesson) + 1, all=len(lessons), title=tr_data(lesson.title)
    )
    side, text = box.inset(16 * u, 6 * u).cut_right(186 * u, 16 * u)
    heading, text = text.cut_top(26 * u)
    picture.add(
        Panel(box, fill=theme.PAPER),
        Label(heading, title, 18 * u, colour=theme.BLUE_INK, align=Align.LEFT, bold=True),
    )
    if mistake := mistake_words(progress):
        remark, text = text.cut_bottom(32 * u)
        picture.add(Label(remark, mistake, 18 * u, colour=theme.RED_INK, align=Align.LEFT, bold=True))
    colour = _PRAISE_INK if progress.solved else theme.INK
    picture.add(Label(text, lesson_words(progress), 20 * u, colour=colour, align=Align.LEFT))
    picture.extend(buttons_in([side.centred(side.width, 58 * u)], [onward], 19 * u))
    if progress.solved:
        picture.focus = onward.command
