"""Klondike's picture: the board, with a sidebar for practice or for watching."""

from collections.abc import Sequence
from dataclasses import dataclass

from kaarten.cards import FULL_PACK
from kaarten.games.klondike.state import clearing_moves
from kaarten.games.klondike.view import View
from kaarten.games.klondike.wager import Standing
from kaarten.ui.commands import Command, Offer
from kaarten.ui.furniture.question import add_question
from kaarten.ui.furniture.sidebar import add_frame, buttons_in, home_offer
from kaarten.ui.game_ui import Controls
from kaarten.ui.klondike.board import Board, Showing
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Align, Counter, Label
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr


@dataclass(frozen=True)
class Stage:
    view: View | None
    """None before the cards are dealt."""
    standing: Standing | None = None
    """Only in a staked game."""
    dealing: bool = False
    at_rest: bool = True
    """False while more of the same move is to come; questions wait for it."""
    bonus_open: bool = False


def add_board(picture: Picture, room: Box, stage: Stage, showing: Showing, u: float) -> Board:
    board = Board(picture, room, u)
    if stage.view is None:
        board.add_undealt()
        return board
    board.add(stage.view, showing._replace(dealing=stage.dealing))
    if showing.active and stage.at_rest and clearing_moves(stage.view):
        offer = Offer(tr("Play it out"), Ask.PLAY_OUT, primary=True)
        picture.extend(buttons_in([board.stock_room], [offer], 20 * u))
        picture.focus = offer.command
    return board


def add_figure(picture: Picture, side: Box, label: str, value: int, u: float, size: float = 22) -> Box:
    """A named number at the top of the sidebar's room. Returns the room below it."""
    line, rest = side.cut_top((size + 9) * u)
    right, left = line.cut_right(line.width * 0.42)
    picture.add(Label(left, label, 17 * u, align=Align.LEFT), Counter.of(right, value, size * u))
    return rest


def prompt(view: View | None) -> str:
    if view is None or view.over:
        return ""
    if view.stock == 1:
        return tr("One card is left in the stock. Look for a missed move before you turn it.")
    return "" if view.stock else tr("The stock is used up. Play on as long as you can.")


def practice_picture(
    stage: Stage, frame: Frame, controls: Controls, showing: Showing, rows: Sequence[Sequence[Offer]] = ()
) -> Picture:
    """`rows` are further buttons for the sidebar."""
    picture, u, view = Picture(), frame.unit, stage.view
    buttons = [
        [
            Offer(tr("Undo"), Command.UNDO, controls.can_undo),
            Offer(tr("Redo"), Command.REDO, controls.can_redo),
        ],
        [
            Offer(tr("Hint"), Command.HINT, controls.can_hint),
            Offer(tr("Restart"), Ask.RESTART, controls.can_undo),
        ],
        *rows,
        [Offer(tr("New deal"), Command.NEW_GAME)],
        [Offer(tr("Deal by number…"), Ask.BY_NUMBER)],
        [Offer(tr("Play for credits"), Ask.FOR_CREDITS)],
        [home_offer()],
    ]
    cards, side = add_frame(picture, frame, tr("Practice"), buttons, prompt(view))
    side = add_figure(picture, side, tr("Cards home"), view.cards_home if view else 0, u)
    add_deal_number(picture, side.cut_top(60 * u)[0], controls.deal_number, u)
    board = add_board(picture, cards, stage, showing._replace(stars=False), u)
    if view and view.over and stage.at_rest:
        title = tr("You cleared the board!") if view.cleared else tr("Game finished")
        text = tr("{home} of {all} cards are home.").format(home=view.cards_home, all=len(FULL_PACK))
        answers = [Offer(tr("New deal"), Ask.NEXT_PRACTICE, primary=True)]
        add_question(picture, board.columns_room.centred(440 * u, 160 * u), title, text, answers, u)
    return picture


def add_deal_number(picture: Picture, box: Box, number: int | None, u: float) -> None:
    if number is not None:
        digits = str(number)
        # A long number gets spaces, so that it can wrap.
        groups = " ".join(digits[start : start + 20] for start in range(0, len(digits), 20))
        picture.add(Label(box, tr("Deal no. {number}").format(number=groups), 15 * u, colour=theme.SOFT))


def still(view: View, frame: Frame, controls: Controls) -> Picture:
    picture, u = Picture(), frame.unit
    cards, side = add_frame(picture, frame, tr("Klondike"), [])
    side = add_figure(picture, side, tr("Cards home"), view.cards_home, u)
    add_deal_number(picture, side.cut_top(60 * u)[0], controls.deal_number, u)
    add_board(picture, cards, Stage(view), Showing(hint=controls.hint), u)
    return picture
