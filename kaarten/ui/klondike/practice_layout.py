"""The picture of a practice game."""


from kaarten.cards import FULL_PACK
from kaarten.ui.commands import Command, Offer
from kaarten.ui.furniture.question import add_question
from kaarten.ui.furniture.sidebar import add_frame, home_offer
from kaarten.ui.game_ui import Controls
from kaarten.ui.klondike.board import Showing
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.klondike.layout import Stage, add_board, add_deal_number, add_figure, prompt
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.picture import Picture
from kaarten.ui.words import tr


def practice_picture(stage: Stage, frame: Frame, controls: Controls, showing: Showing) -> Picture:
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
        [Offer(tr("New deal"), Command.NEW_GAME)],
        [Offer(tr("Deal by number…"), Ask.BY_NUMBER)],
        [Offer(tr("Play for credits"), Ask.FOR_CREDITS)],
        [home_offer()],
    ]
    cards, side = add_frame(picture, frame, controls, tr("Practice"), buttons, prompt(view))
    side = add_figure(picture, side, tr("Cards home"), view.cards_home if view else 0, u)
    add_deal_number(picture, side.cut_top(60 * u)[0], controls.deal_number, u)
    board = add_board(picture, cards, stage, showing._replace(stars=False), u)
    if view and view.over and stage.at_rest:
        title = tr("You cleared the board!") if view.cleared else tr("Game finished")
        text = tr("{home} of {all} cards are home.").format(home=view.cards_home, all=len(FULL_PACK))
        answers = [Offer(tr("New deal"), Ask.NEXT_PRACTICE, primary=True)]
        add_question(picture, board.columns_room.centred(440 * u, 160 * u), title, text, answers, u)
    return picture
