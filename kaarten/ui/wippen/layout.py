"""Wippen's picture: the others along the top, the table in the middle, the person's hand below."""

from dataclasses import dataclass
from itertools import chain

from kaarten.cards import Cards
from kaarten.games.game import Turn
from kaarten.games.wippen.moves import Move
from kaarten.games.wippen.rules import HAND_SIZE
from kaarten.games.wippen.state import dealing_order
from kaarten.games.wippen.view import View
from kaarten.play.seats import PERSON
from kaarten.ui.commands import Command, Offer
from kaarten.ui.furniture.memory_aid import add_memory_aid
from kaarten.ui.furniture.plate import PLATE_HEIGHT, plate
from kaarten.ui.furniture.report import add_report
from kaarten.ui.furniture.score_pad import score_pad
from kaarten.ui.furniture.sidebar import add_fingerprint, add_frame, help_row, home_offer
from kaarten.ui.game_ui import Controls
from kaarten.ui.table import theme
from kaarten.ui.table.button import Button
from kaarten.ui.table.figures import Label, Panel
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box, Pose, fan, stack
from kaarten.ui.table.picture import CardSpot, Mark, Picture, Place, Slot
from kaarten.ui.wippen.count import report, side_names
from kaarten.ui.wippen.selection import Selection
from kaarten.ui.wippen.spread import FREE, Spread
from kaarten.ui.wippen.words import action_words, sum_words
from kaarten.ui.words import card_name, tr

_DEAL_MS = 1100


@dataclass(frozen=True)
class Stage:
    view: View
    stacked: bool = False
    dealing: bool = False
    announced: Turn[Move] | None = None
    """Another player's move, shown before its cards move."""
    passing: bool = False
    """More of the same move is to come: a new round, or the last sweep."""
    rows_counted: int | None = None
    """While the count is being written out."""


@dataclass(frozen=True)
class Hand:
    seat: int


def still(view: View, frame: Frame, controls: Controls) -> Picture:
    return lay_out(
        Stage(view), frame, controls, Selection.of(view, controls.hint) if controls.hint else Selection()
    )


def lay_out(stage: Stage, frame: Frame, controls: Controls, chosen: Selection) -> Picture:
    return _Layout(stage, frame, controls, chosen).picture


class _Layout:
    def __init__(self, stage: Stage, frame: Frame, controls: Controls, chosen: Selection) -> None:
        self.picture = Picture()
        self._stage, self._view, self._controls, self._chosen = stage, stage.view, controls, chosen
        self._table = table = stage.view.table
        self._u = u = frame.unit
        self._to_move = None if stage.stacked or stage.dealing or stage.passing else table.to_move
        self._asks = controls.playing and self._to_move == PERSON
        self._mark = Mark.HINTED if controls.hint else Mark.SELECTED
        self._counted = counted = table.is_complete and not stage.passing

        buttons = [help_row(controls), [Offer(tr("New match"), Command.NEW_GAME)], [home_offer()]]
        room, side = add_frame(self.picture, frame, controls, tr("Wippen"), buttons, self._prompt())
        self._add_side(side, table.sheet if counted and stage.rows_counted is None else table.earlier)
        if controls.memory_aid:
            room = add_memory_aid(self.picture, room, table.rules.pack, chain(*table.piles), u)
        self._width = min(room.width / 7.4, room.height * 0.19)
        top, rest = room.inset(10 * u, 0).cut_top(room.height * 0.125 + (PLATE_HEIGHT + 10) * u, 8 * u)
        bottom, middle = rest.cut_bottom(self._width * 1.52, 10 * u)
        stock, middle = middle.cut_left(self._width * 0.72, 10 * u)
        self._add_stock(stock)
        others = table.rules.players - 1
        for seat, box in enumerate(top.centred(others * 290 * u, top.height).columns(others, 8 * u), 1):
            self._add_opponent(seat, box)
        self._add_middle(middle)
        self._add_person(bottom)
        if counted:
            add_report(
                self.picture, room, report(table, controls.names), stage.rows_counted, controls.playing, u
            )

    def _prompt(self) -> str:
        if not self._asks:
            return ""
        if self._chosen.held is None:
            return tr("Your turn: pick a card from your hand, and cards on the table to go with it.")
        return tr("Pick cards on the table, or choose a play.")

    def _add_side(self, side: Box, sheet: tuple[tuple[int, ...], ...]) -> None:
        table, u = self._table, self._u
        box, rest = add_fingerprint(self.picture, side, self._controls.deal_number, u).cut_top(60 * u, 8 * u)
        per_round = HAND_SIZE * table.rules.players
        rounds = (len(table.rules.pack) - len(table.opening)) // per_round
        text = tr("Round {number} of {all}").format(number=rounds - table.stock // per_round, all=rounds)
        if table.is_last_round:
            text = tr("Last round") if table.wips_count else tr("Last round:\nwips no longer count")
        colour = theme.GOLD if table.is_last_round else theme.WHITE
        pad = rest.cut_top(min(rest.height, 300 * u))[0]
        self.picture.add(
            Panel(box, 10 * u, "#50000000", theme.EDGE),
            Label(box.inset(6 * u), text, 18 * u, colour=colour, bold=table.is_last_round),
            *score_pad(pad, side_names(table, self._controls.names), sheet, table.rules.target, u),
        )

    def _add_stock(self, box: Box) -> None:
        count = len(self._table.rules.pack) if self._stage.stacked else self._table.stock
        base = Pose(box.mid_x + box.width * 0.05, box.mid_y, box.width * 0.9)
        self.picture.extend(
            CardSpot(Place("stock", depth), pose) for depth, pose in enumerate(stack(count, base))
        )
        if count:
            label = Box.around(base.x, base.box.bottom + 15 * self._u, box.width, 22 * self._u)
            spoken = tr("Stock, %n card(s) left", None, count)
            self.picture.add(Label(label, str(count), 17 * self._u, bold=True, spoken=spoken))

    def _add_opponent(self, seat: int, box: Box) -> None:
        label, cards = box.cut_bottom(PLATE_HEIGHT * self._u, 5 * self._u)
        width = min(cards.width / 3.9, (cards.height - 6 * self._u) / 1.44)
        hand, pile = (
            cards.cut_top(5 * self._u)[1]
            .centred(width * 4.2, cards.height)
            .cut_left(min(cards.width, width * 4.2) * 0.56)
        )
        announced = self._stage.announced
        count = self._table.hand_size(seat) - (announced is not None and announced.seat == seat)
        self._add_hand(seat, fan(count, Pose(hand.mid_x, hand.mid_y, width), width * 0.33, 3))
        self._add_pile(seat, Pose(pile.x + width * 0.6, pile.mid_y, width * 0.9))
        self._add_plate(seat, label.centred(210 * self._u, label.height))

    def _add_person(self, box: Box) -> None:
        u, width = self._u, self._width
        beside = min(230 * u, (box.width - width * 4) / 2 - 8 * u)
        middle = Pose(box.mid_x, box.bottom - width * 0.74, width)
        left = Box(middle.x - width * 2 - 8 * u - beside, box.y, beside, box.height)
        label, pile = left.cut_bottom(PLATE_HEIGHT * u, 8 * u)
        self._add_pile(
            PERSON, Pose(pile.mid_x - width * 0.18, pile.mid_y + 2 * u, min(width * 0.62, pile.height / 1.5))
        )
        self._add_plate(PERSON, label)
        self._add_hand(PERSON, fan(self._table.hand_size(PERSON), middle, width * 0.97, 1.5))
        if self._asks:
            self._add_plays(left._replace(x=middle.x + width * 2 + 8 * u))

    def _add_plate(self, seat: int, box: Box) -> None:
        if self._counted:
            return  # the count lies over it, and says the same
        rules, side = self._table.rules, self._table.rules.side_of(seat)
        has_pile, wips = side == seat and not self._stage.stacked, len(self._table.wips[side])
        facts = {
            tr("partner"): seat != PERSON and side == rules.side_of(PERSON),
            tr("dealer"): seat == self._table.dealer,
            tr("%n taken", "cards in a pile", len(self._table.piles[side])): has_pile
            and bool(self._table.piles[side]),
            tr("%n wip(s)", None, wips): has_pile and bool(wips),
        }
        status = " · ".join(fact for fact, applies in facts.items() if applies)
        self.picture.extend(plate(box, self._controls.names[seat], status, seat == self._to_move, self._u))

    def _add_hand(self, seat: int, poses: list[Pose]) -> None:
        if self._stage.stacked:
            return
        view, own = self._view, seat == PERSON
        known: Cards = view.revealed[seat] if view.revealed else view.hand if own else ()
        delays = self._delays(seat) or [0] * len(poses)
        closed = tr("{name}: %n card(s) in hand", None, len(poses)).format(name=self._controls.names[seat])
        for depth, (pose, face) in enumerate(zip(poses, known or (None,) * len(poses), strict=False)):
            picked = own and depth == self._chosen.held
            self.picture.add(
                CardSpot(
                    Place(Hand(seat), depth),
                    pose.moved(0, -pose.width * 0.1 * picked),
                    face,
                    mark=self._mark if picked else Mark.NONE,
                    name=card_name(face) if face else closed if depth == 0 else "",
                    active=own and self._controls.playing,
                    delay=delays[depth],
                )
            )
        if own:
            self.picture.focus = Place(Hand(seat), 0)

    def _add_pile(self, seat: int, base: Pose) -> None:
        """Each wip sticks out of the pile, face up. A team's pile lies with its first player."""
        if self._table.rules.side_of(seat) != seat:
            return
        pile, wips = self._table.piles[seat], self._table.wips[seat]
        spread = min(0.2, 0.5 / max(1, len(wips) - 1)) * base.width
        poses = [
            base.moved(base.width * 0.35, spread * (index - (len(wips) - 1) / 2))
            for index in range(len(wips))
        ]
        for depth, (pose, card) in enumerate(zip(poses, wips, strict=True)):
            name = tr("{card}, marks a wip").format(card=card_name(card))
            self.picture.add(CardSpot(Place(("wips", seat), depth), pose._replace(angle=90), card, name=name))
        poses = stack(len(pile) - len(wips), base)
        self.picture.extend(CardSpot(Place(("pile", seat), depth), pose) for depth, pose in enumerate(poses))

    def _add_middle(self, room: Box) -> None:
        if self._stage.stacked:
            return
        spread, announced = Spread(self._table, room, self._width * 0.97), self._stage.announced
        chosen = Selection.of(self._view, announced.move) if announced else self._chosen
        if self._asks:
            spoken = tr("Free place on the table")
            self.picture.add(Slot(spread.free, Place(FREE), text=tr("Trail"), spoken=spoken, active=True))
        spread.add(self.picture, chosen, self._mark, self._controls.names, self._asks, self._delays(None))
        if announced:
            card = announced.move.card
            self.picture.add(
                CardSpot(
                    Place(FREE, 0), Pose.within(spread.free), card, mark=Mark.SELECTED, name=card_name(card)
                )
            )

    def _add_plays(self, box: Box) -> None:
        """The running sum, and a button for each legal play."""
        u, plays = self._u, self._chosen.plays(self._view)
        line, rest = box.cut_top(44 * u if len(plays) < 3 else 24 * u, 4 * u)
        self.picture.add(Label(line, sum_words(self._view, self._chosen), 18 * u, bold=True))
        rest = rest.cut_top(min(rest.height, 52 * u * len(plays)))[0]
        for row, move in zip(rest.rows(len(plays), 5 * u), plays, strict=True):
            self.picture.add(
                Button(
                    row, action_words(move), move, 20 * u, primary=True, hinted=move == self._controls.hint
                )
            )

    def _delays(self, place: int | None) -> list[float]:
        """When each card of a round sets off for a seat, or for the table."""
        table = self._table
        if not self._stage.dealing:
            return []
        order = dealing_order(table.rules, table.dealer, first_round=not table.turns)
        packet, step = 1 + table.rules.deal_in_twos, min(90, _DEAL_MS / len(order))
        return [(turn - 0.8 * (turn % packet)) * step for turn, owner in enumerate(order) if owner == place]
