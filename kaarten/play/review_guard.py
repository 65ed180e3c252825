"""Keeps the replay and practice from showing the cards of a deal that still counts."""

from kaarten.cards import Deck
from kaarten.games.game import Game
from kaarten.games.klondike import GAME as KLONDIKE
from kaarten.play.account import Account


def is_in_play(account: Account, game: Game, deck: Deck) -> bool:
    """Whether anyone on this computer is still playing these cards, for a stake or in a match."""
    return any(_plays(Account(account.store, player), game, deck) for player in account.store.players())


def _plays(account: Account, game: Game, deck: Deck) -> bool:
    match = account.resume_staked() if game.name == KLONDIKE.name else account.resume_match(game)
    if match is None or match.finished or match.record.deals[-1].deck.cards != deck.cards:
        return False
    # A cleared board may still wait for its bonus game, whose cards follow from the deal's number.
    return game.name == KLONDIKE.name or match.state.to_move is not None
