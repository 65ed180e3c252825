"""The replay's sidebar buttons and menu entries."""

from collections.abc import Callable, Hashable

from kaarten.ui.commands import Offer
from kaarten.ui.replay.commands import Ask
from kaarten.ui.words import tr


def buttons(
    can: Callable[[Hashable], bool], deals: int, cards_open: bool, reviews: bool
) -> list[list[Offer]]:
    other_deals = [
        Offer(tr("Previous deal"), Ask.EARLIER_DEAL, can(Ask.EARLIER_DEAL)),
        Offer(tr("Next deal"), Ask.LATER_DEAL, can(Ask.LATER_DEAL)),
    ]
    return [
        *([offer] for offer in other_deals if deals > 1),
        [Offer(tr("Hide the cards") if cards_open else tr("Show all cards"), Ask.OPEN_CARDS)],
        [Offer(tr("Play on from here"), Ask.PLAY_ON, can(Ask.PLAY_ON))],
        [Offer(tr("Review"), Ask.REVIEW, can(Ask.REVIEW), primary=reviews), Offer(tr("Close"), Ask.LEAVE)],
    ]


def menu() -> list[Offer]:
    return [
        Offer(tr("One move back"), Ask.EARLIER, shortcut="Left"),
        Offer(tr("One move on"), Ask.LATER, shortcut="Right"),
        Offer(tr("To the start"), Ask.START, shortcut="Home"),
        Offer(tr("To the end"), Ask.END, shortcut="End"),
        Offer(tr("Play or pause"), Ask.RUN, shortcut="P"),
        Offer(tr("Previous deal"), Ask.EARLIER_DEAL, shortcut="PgUp"),
        Offer(tr("Next deal"), Ask.LATER_DEAL, shortcut="PgDown"),
        Offer(tr("Show or hide all cards"), Ask.OPEN_CARDS, shortcut="O"),
        Offer(tr("Show or hide the review"), Ask.REVIEW, shortcut="R"),
        Offer(tr("Next costly move"), Ask.NEXT_KEY_MOVE, shortcut="N"),
        Offer(tr("Play on from here"), Ask.PLAY_ON),
        Offer(tr("Close the replay"), Ask.LEAVE),
    ]
