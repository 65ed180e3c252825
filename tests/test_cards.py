from collections import Counter

import pytest

from kaarten.cards import FULL_PACK, Card, Deck, NotationError, Rank, Suit, fingerprint, parse_cards, shuffled
from kaarten.games.catalog import GAMES
from kaarten.games.klondike.bonus import bonus_pack

DEAL_ONE = (
    "4H 8D JC* 9C* 5D 9D KC 3D 8C QD 6H 2S TS 2H 2D JS 8S 6D* QS* AH* 3C* KS* TH* TD 4C 7D AD 5S QH 2C 8H 3S*"
    " 4S 3H 5C 6C JH AC TC 9S KD 7S 4D 7H 6S 7C KH* 5H JD QC 9H AS"
)


def test_a_number_means_the_same_cards_for_ever():
    decks = {name: str(game.deck(game.rules(), 1)) for name, game in GAMES.items()}
    assert decks["klondike"] == DEAL_ONE
    assert decks["wippen"] == DEAL_ONE.replace("*", "")
    assert decks["manille"] == (
        "JS TH 8D AD 7H JH TD KD KC AS KS 7S KH 9S QD 9D 7D 8H TC 8S 8C QS JC QH 9C 9H JD AH AC 7C TS QC"
    )
    assert bonus_pack(1)[:6] == parse_cards("5D 5S KS 4S QC 9D")
    assert fingerprint(1) == "722C-BD52-5F7D"


def test_every_order_is_as_likely():
    counts = Counter(shuffled(FULL_PACK[:4], number, "deck") for number in range(12_000))
    assert len(counts) == 24
    chi_square = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert chi_square < 49.7  # one in a thousand, for 23 degrees of freedom


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10♥", "T♡", "10♥\ufe0f"])
def test_ways_to_write_a_card(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize("text", ["", "1H", "HT", "TX", "TH*"])
def test_what_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


def test_a_deck_reads_back_with_its_stars():
    assert str(Deck.parse(DEAL_ONE)) == DEAL_ONE
