"""The home screen: the games, and the balance."""

from kaarten.games.catalog import GAMES
from kaarten.ui.commands import Command, Offer, OpenGame
from kaarten.ui.cover import cover_of
from kaarten.ui.desk import DeskScreen
from kaarten.ui.furniture.sidebar import buttons_in
from kaarten.ui.history.menu import home_offers
from kaarten.ui.lessons.menu import lesson_offers
from kaarten.ui.rulebook.menu import rules_offers
from kaarten.ui.table import theme
from kaarten.ui.table.button import Button, button_row
from kaarten.ui.table.figures import Backdrop, Label
from kaarten.ui.table.frame import Frame
from kaarten.ui.table.geometry import Box, Pose, fan
from kaarten.ui.table.picture import CardSpot, Picture, Place, Zone
from kaarten.ui.words import tr


class HomeScreen(DeskScreen):
    def picture(self, stage: None, frame: Frame) -> Picture:
        u = frame.unit * 1.04
        picture = Picture(focus=OpenGame(next(iter(GAMES))))
        heading, room = frame.box.inset(20 * u, 10 * u).centred(1100 * u, 600 * u).cut_top(66 * u, 8 * u)
        picture.add(Label(heading, "Kaarten", 46 * u, colour=theme.GOLD, bold=True))
        buttons, room = room.cut_bottom(40 * u, 8 * u)
        purse, room = room.cut_bottom(58 * u, 10 * u)
        for name, tile in zip(GAMES, room.columns(len(GAMES), 18 * u), strict=True):
            self._add_tile(picture, tile, name, u)
        self._add_purse(picture, purse, u)
        offers = self._offers()
        picture.extend(buttons_in(button_row(buttons, len(offers), 170 * u, 10 * u), offers, 16 * u))
        return picture

    def click(self, place: Place | None) -> None:
        if place:
            self.command(OpenGame(str(place.pile)))

    def _offers(self) -> list[Offer]:
        offers = [*lesson_offers(), *rules_offers(), *home_offers()]
        return [
            *(offer._replace(text=offer.text.replace("&", "")) for offer in offers),
            Offer(tr("Settings…"), Command.SETTINGS),
        ]

    def _add_tile(self, picture: Picture, tile: Box, name: str, u: float) -> None:
        cover = cover_of(name)
        picture.add(Backdrop(tile, 16 * u, theme.SHADE, theme.EDGE))
        picture.zones.append(Zone(Place(name), tile))
        button, room = tile.inset(16 * u).cut_bottom(52 * u, 8 * u)
        blurb, room = room.cut_bottom(76 * u, 6 * u)
        width = min(room.width / 2.25, room.height / 1.65)
        poses = fan(len(cover.emblem), Pose(room.mid_x, room.mid_y - width * 0.04, width), width * 0.3, 9)
        picture.extend(
            CardSpot(Place(name, depth), *spot)
            for depth, spot in enumerate(zip(poses, cover.emblem, strict=True))
        )
        picture.add(
            Label(blurb, cover.blurb(), 17 * u),
            Button(button, cover.title(), OpenGame(name), 24 * u, primary=True),
        )

    def _add_purse(self, picture: Picture, box: Box, u: float) -> None:
        account = self.desk.account
        balance = tr("Balance: %Ln credit(s)", None, account.purse.balance)
        top, bottom = box.cut_top(34 * u)
        picture.add(
            Label(top, f"{account.name} · {balance}" if account.name else balance, 24 * u, bold=True),
            Label(
                bottom, tr("Credits are play money: nothing can be bought, and nothing real is paid."), 15 * u
            ),
        )
