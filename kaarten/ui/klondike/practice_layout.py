"""The picture of a practice game."""

from enum import Enum, auto

from kaarten.cards import FULL_PACK
from kaarten.games.klondike.moves import Action
from kaarten.ui.commands import Command, Offer
from kaarten.ui.furniture.question import add_question
from kaarten.ui.furniture.sidebar import add_frame, buttons_in, home_offer
from kaarten.ui.game_ui import Controls
from kaarten.ui.klondike.board import Showing
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.klondike.layout import Stage, add_board, add_deal_number, add_figure, prompt
from kaarten.ui.klondike.practice_deals import add_deal_choice, kind_words
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Label, Panel
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr


class Sign(Enum):
    """Whether the game can still be won."""

    OFF = auto()
    THINKING = auto()
    WINNABLE = auto()
    LOST = auto()
    HOPELESS = auto()
    UNKNOWN = auto()


def sign_words(sign: Sign) -> str:
    return {
        Sign.OFF: "",
        Sign.THINKING: tr("Thinking…"),
        Sign.WINNABLE: tr("It can still be won"),
        Sign.LOST: tr("It can't be won from here"),
        Sign.HOPELESS: tr("Nobody can win this deal"),
        Sign.UNKNOWN: tr("Too hard to tell"),
    }[sign]


def practice_picture(
    stage: Stage, frame: Frame, controls: Controls, showing: Showing, sign: Sign, chooses: bool
) -> Picture:
    """`chooses` lays the choice of a new deal on the table."""
    picture, u, view = Picture(), frame.unit, stage.view
    finish = Offer(tr("Finish"), Ask.FINISH_ANYWAY, primary=True)
    buttons = [
        [Offer(tr("Can it be won?") if sign is Sign.OFF else tr("Hide the answer"), Ask.SIGN)],
        [
            Offer(tr("Undo"), Command.UNDO, controls.can_undo),
            Offer(tr("Redo"), Command.REDO, controls.can_redo),
        ],
        [
            finish if showing.hint is Action.FINISH else Offer(tr("Hint"), Command.HINT, controls.can_hint),
            Offer(tr("Restart"), Ask.RESTART, controls.can_undo),
        ],
        [
            Offer(tr("New deal"), Command.NEW_GAME),
            Offer(tr("Review"), Command.REVIEW, controls.can_undo),
        ],
        [Offer(tr("Play for credits"), Ask.FOR_CREDITS)],
        [home_offer()],
    ]
    cards, side = add_frame(picture, frame, controls, tr("Practice"), buttons, prompt(view))
    side = add_figure(picture, side, tr("Cards home"), view.cards_home if view else 0, u)
    if kind := kind_words(controls.deal_number):
        line, side = side.cut_top(24 * u)
        picture.add(Label(line, kind, 16 * u, colour=theme.GOLD))
    number, side = side.cut_top((24 if kind else 60) * u, 4 * u)
    add_deal_number(picture, number, controls.deal_number, u)
    if sign is not Sign.OFF and view and not view.cleared:
        _add_sign(picture, side.cut_bottom(136 * u)[0], sign, u)
    board = add_board(picture, cards, stage, showing._replace(stars=False), u)
    if chooses:
        add_deal_choice(picture, cards, controls.deal_number, u)
    elif view and view.over and stage.at_rest:
        title = tr("You cleared the board!") if view.cleared else tr("Game finished")
        text = tr("{home} of {all} cards are home.").format(home=view.cards_home, all=len(FULL_PACK))
        answers = [Offer(tr("Next deal"), Ask.NEXT_PRACTICE, primary=True)]
        add_question(picture, board.columns_room.centred(440 * u, 160 * u), title, text, answers, u)
    return picture


def _add_sign(picture: Picture, box: Box, sign: Sign, u: float) -> None:
    fill = {Sign.WINNABLE: "#e0145a22", Sign.LOST: "#e0701a14", Sign.HOPELESS: "#e0701a14"}.get(
        sign, theme.SHADE
    )
    room = box.inset(6 * u)
    text, buttons = room.cut_top(44 * u, 4 * u)
    # While the solver thinks, the buttons stay where they were, or the sign would flicker at every move.
    to_win = [
        Offer(tr("Next winning move"), Ask.WINNING_MOVE, sign is Sign.WINNABLE),
        Offer(tr("Show me"), Ask.SHOW_ME, sign is Sign.WINNABLE),
    ]
    offers = {
        Sign.LOST: [Offer(tr("Back to where it could still be won"), Ask.LAST_WINNABLE)],
        Sign.HOPELESS: [Offer(tr("Take a deal that can be won"), Ask.WINNABLE_DEAL)],
    }.get(sign, to_win)
    picture.add(Panel(box, 10 * u, fill, theme.EDGE))
    picture.add(Label(text, sign_words(sign), 17 * u, bold=True))
    picture.extend(buttons_in(buttons.rows(len(offers), 4 * u), offers, 16 * u))
