"""The bonus game, laid over the waiting board."""

from kaarten.games.klondike.bonus import RUNGS, Bonus, Guess, ladder
from kaarten.ui.commands import Offer
from kaarten.ui.furniture.question import add_answers, add_card_panel
from kaarten.ui.furniture.sidebar import NOTE_HEIGHT
from kaarten.ui.klondike.commands import Ask
from kaarten.ui.table import theme
from kaarten.ui.table.figures import Label, Panel, Veil
from kaarten.ui.table.geometry import Box, Pose, stack
from kaarten.ui.table.picture import CardSpot, Picture, Place
from kaarten.ui.words import card_name, number, tr

_PACK, _TURNED = "bonus pack", "bonus cards"


def add_bonus(picture: Picture, room: Box, bonus: Bonus, decided: bool, u: float) -> None:
    """Until it is `decided`, the next card lies face down beside the last one."""
    picture.add(Veil(room._replace(height=room.height + NOTE_HEIGHT * u)))
    inside = add_card_panel(picture, room.inset(10 * u).centred(720 * u, 500 * u), tr("Bonus game"), u)
    rungs, inside = inside.cut_right(130 * u, 16 * u)
    _add_ladder(picture, rungs, bonus, u)
    if bonus.over:
        answers = [Offer(tr("Continue"), Ask.LEAVE_BONUS, primary=True)]
    else:
        answers = [
            Offer(tr("▲ Higher"), Guess.HIGHER, decided),
            Offer(tr("▼ Lower"), Guess.LOWER, decided),
            Offer(tr("Take {prize}").format(prize=number(bonus.prize)), Guess.TAKE, decided, primary=True),
        ]
    text, cards = add_answers(picture, inside, answers, u).cut_bottom(84 * u, 6 * u)
    if not bonus.over:
        picture.focus = Guess.HIGHER
    headline, small_print = text.cut_top(38 * u)
    risk = tr("The ace is low. A wrong guess or an equal rank ends the game with {prize} credits.")
    picture.add(
        Label(headline, bonus_words(bonus) if decided else "…", 21 * u, bold=True),
        Label(
            small_print,
            "" if bonus.over else risk.format(prize=ladder(bonus.rules)[0]),
            16 * u,
            colour=theme.SOFT,
        ),
    )
    _add_cards(picture, cards, bonus, decided)


def bonus_words(bonus: Bonus) -> str:
    if bonus.lost:
        is_tie = bonus.cards[-1].rank is bonus.cards[-2].rank
        text = (
            tr("The same rank. You keep {prize} credits.")
            if is_tie
            else tr("Wrong. You keep {prize} credits.")
        )
    elif bonus.rung == len(RUNGS) - 1:
        text = tr("The top prize: {prize} credits!")
    elif bonus.over:
        text = tr("You take {prize} credits.")
    else:
        text = (
            tr("Right! And the next: higher or lower?")
            if bonus.guesses
            else tr("Is the next card higher or lower?")
        )
    return text.format(prize=number(bonus.prize))


def _add_cards(picture: Picture, room: Box, bonus: Bonus, decided: bool) -> None:
    """Earlier cards spread to the left of the last one, and the pack lies to its right."""
    width = min(room.width / 3.3, room.height / 1.55)
    last = Pose(room.mid_x + width * 0.02, room.mid_y, width)
    pack = last.moved(room.width / 2 - width * 0.56, 0)
    earlier = len(bonus.cards) - 1
    step = min(width * 0.45, (last.box.x - room.x) / max(1, earlier))
    poses = stack(len(RUNGS) + 1 - len(bonus.cards), pack)
    if not decided:
        poses[-1] = pack.moved(-width * 0.06, -width * 0.07)._replace(angle=-5)
    picture.extend(CardSpot(Place(_PACK, depth), pose) for depth, pose in enumerate(poses))
    for depth, card in enumerate(bonus.cards):
        pose = last.moved(-step * (earlier - depth), 0)
        picture.add(
            CardSpot(Place(_TURNED, depth), pose, card, name=card_name(card) if depth == earlier else "")
        )


def _add_ladder(picture: Picture, room: Box, bonus: Bonus, u: float) -> None:
    for rung, (box, prize) in enumerate(
        zip(reversed(room.rows(len(RUNGS), 4 * u)), ladder(bonus.rules), strict=True)
    ):
        here = rung == bonus.rung
        fill = "#f3c64f" if here else "#50f3c64f" if rung < bonus.rung else "#20ffffff"
        spoken = tr("Prize now: {prize}").format(prize=prize) if here else ""
        picture.add(
            Panel(box if here else box.inset(10 * u, 0), 7 * u, fill),
            Label(
                box,
                number(prize),
                20 * u,
                colour=theme.INK if here else theme.WHITE,
                bold=here,
                spoken=spoken,
            ),
        )
