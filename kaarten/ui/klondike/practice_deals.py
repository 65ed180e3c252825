"""Which deal to practise: the choice on the table, and the number that each choice stands for."""

from datetime import date

from kaarten.play.klondike.winnable import Grade, deal_of_the_day, grade_of, winnable_deal
from kaarten.ui.commands import Offer
from kaarten.ui.furniture.question import add_card_panel
from kaarten.ui.furniture.sidebar import buttons_in
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.preferences import Preferences
from kaarten.ui.table import theme
from kaarten.ui.table.button import Button, button_row
from kaarten.ui.table.figures import Label, Veil
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr


def next_winnable(preferences: Preferences, grade: Grade) -> int:
    key = f"klondike/{grade}_deals"
    stored = str(preferences.settings.value(key))
    dealt = int(stored) if stored.isdecimal() and len(stored) < 10 else 0
    preferences.store(key, dealt + 1)
    return winnable_deal(grade, dealt)


def todays_deal() -> int:
    return deal_of_the_day(date.today())


def kind_words(number: int | None) -> str:
    if number == todays_deal():
        return tr("Deal of the day")
    return {
        Grade.EASY: tr("An easy deal"),
        Grade.MEDIUM: tr("A medium deal"),
        Grade.HARD: tr("A hard deal"),
        None: "",
    }[grade_of(number)]


def add_deal_choice(picture: Picture, cards: Box, number: int | None, u: float) -> None:
    picture.add(Veil(cards))
    room = add_card_panel(picture, cards.inset(8 * u).centred(620 * u, 336 * u), tr("Choose a deal"), u)
    line, room = room.cut_top(26 * u, 6 * u)
    picture.add(Label(line, tr("These can all be won:"), 18 * u))
    grades = {
        Grade.EASY: (tr("Easy"), tr("Plain play often wins")),
        Grade.MEDIUM: (tr("Medium"), tr("Takes some thought")),
        Grade.HARD: (tr("Hard"), tr("You will need Undo")),
    }
    row, room = room.cut_top(76 * u, 10 * u)
    for box, (grade, (text, detail)) in zip(row.columns(len(grades), 10 * u), grades.items(), strict=True):
        picture.add(Button(box, text, grade, 19 * u, detail=detail))
    row, room = room.cut_top(44 * u, 10 * u)
    today = Offer(tr("Deal of the day"), Ask.DEAL_OF_THE_DAY)
    picture.extend(buttons_in(button_row(row, 1, 300 * u, 0), [today], 18 * u))

    row, room = room.cut_bottom(44 * u, 6 * u)
    picture.add(Label(room.cut_bottom(26 * u)[0], tr("Or take your chances:"), 18 * u, colour=theme.SOFT))
    others = [
        Offer(tr("Any deal"), Ask.ANY_DEAL),
        Offer(tr("By number…"), Ask.BY_NUMBER),
        Offer(tr("Cancel"), Ask.PLAY_ON),
    ]
    picture.extend(buttons_in(row.columns(len(others), 10 * u), others, 18 * u))
    picture.focus = grade_of(number) or Ask.ANY_DEAL
