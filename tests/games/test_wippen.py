from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kaarten.cards import FULL_PACK, Card, Rank, Suit, parse_cards
from kaarten.games.game import winner
from kaarten.games.options import RulesError
from kaarten.games.wippen import GAME
from kaarten.games.wippen.count import count
from kaarten.games.wippen.moves import parse_move, take, trail
from kaarten.games.wippen.rules import Rules
from kaarten.games.wippen.state import State, dealing_order, start
from kaarten.games.wippen.sums import forms_groups
from kaarten.games.wippen.table import Build

TWO_PLAYERS = Rules()


def position(loose, hands, stock="", rules=TWO_PLAYERS, **changes):
    hands, stock = tuple(map(parse_cards, hands)), parse_cards(stock)
    table = start(rules, GAME.deck(rules, 0), rules.players - 1).table
    left = sum(map(len, hands))
    table = replace(table, loose=parse_cards(loose), stock=len(stock), round_ends_at=left, **changes)
    return State(table, hands, stock)


def played(state, *moves):
    for move in moves:
        state = state.after(parse_move(move))
    return state


def points(*piles, wips=None):
    lines = count(tuple(map(parse_cards, piles)), wips or ((),) * len(piles))
    return [line.points for line in lines]


def test_the_count_in_its_order():
    wips = (parse_cards("3C 4C"), ())
    assert points("TD AC 3C 4C 5C", "2S AS AH", wips=wips) == [(2, 0), (2, 0), (0, 1), (1, 2), (2, 0), (0, 2)]


def test_two_share_most_cards_and_three_get_nothing():
    assert points("3S", "4S", "")[-2:] == [(1, 1, 0), (1, 1, 0)]
    assert points("3S", "4S", "5S")[-2:] == [(0, 0, 0), (0, 0, 0)]


def test_with_two_packs_each_copy_scores():
    assert points("TD TD 2S 2S AC AC", "")[1:4] == [(4, 0), (2, 0), (2, 0)]


@pytest.mark.parametrize(
    ("stock", "rules", "wips"),
    [("2C 3C 4C 5C 6C 8C 9C TC", Rules(), 1), ("", Rules(), 0), ("", Rules(last_round_wip=True), 1)],
)
def test_a_wip_in_the_last_round_is_a_house_rule(stock, rules, wips):
    state = played(position("3H 4H", ["7C KC", "QC JC"], stock, rules), "take 7C 3H 4H")
    assert len(state.table.wips[0]) == wips


def test_who_took_last_gets_what_is_left_and_that_is_no_wip():
    state = played(
        position("7H 9H", ["7C", "QC"], rules=Rules(last_round_wip=True)), "take 7C 7H", "trail QC"
    )
    assert sorted(state.table.piles[0]) == sorted(parse_cards("7C 7H 9H QC"))
    assert (state.to_move, state.table.wips) == (None, ((), ()))


def test_partners_share_a_pile():
    state = position("7H 9H 5H", ["7C", "QC", "9C", "KC"], rules=Rules(4, teams=True))
    assert len(played(state, "take 7C 7H", "trail QC", "take 9C 9H").table.piles[0]) == 4


@pytest.mark.parametrize(("score", "side"), [((20, 3), None), ((21, 3), 0), ((22, 22), None), ((21, 23), 1)])
def test_a_match_is_won_alone_in_the_lead(score, side):
    assert winner(score, 21) == side


def test_the_table_is_served_just_before_the_dealer():
    assert dealing_order(Rules(3), 1, first_round=True) == (2, 0, None, 1) * 4
    assert dealing_order(Rules(deal_in_twos=True), 1, first_round=False) == (0, 0, 1, 1) * 2


@pytest.mark.parametrize(("players", "packs", "cards"), [(2, 1, 52), (4, 2, 100), (5, 2, 104), (6, 2, 100)])
def test_the_pack(players, packs, cards):
    pack = Rules(players, packs).pack
    assert len(pack) == cards
    assert sum(card.rank is not Rank.KING for card in pack) == 48 * packs


def test_other_mixes_are_refused_and_one_choice_mends_the_rest():
    for mix in ({"players": 3, "packs": 2}, {"players": 5}, {"teams": True}):
        with pytest.raises(RulesError):
            Rules(**mix)
    assert Rules().with_option("teams", True) == Rules(4, teams=True)
    assert Rules(4, teams=True).with_option("players", 6) == Rules(6, 2)


def splits(numbers, value, open_sum=0):
    """Tries every order."""
    if not numbers:
        return open_sum == 0
    return any(
        open_sum + number <= value
        and splits(numbers[:at] + numbers[at + 1 :], value, (open_sum + number) % value)
        for at, number in enumerate(numbers)
    )


@given(st.lists(st.integers(1, 6), max_size=7), st.integers(1, 10))
def test_groups_are_found_exactly_when_they_exist(numbers, value):
    cards = tuple(Card(Rank(number), Suit.CLUBS) for number in numbers)
    assert forms_groups(cards, Rank(value)) == splits(numbers, value)


def test_a_crowded_table_is_checked_without_listing_its_moves():
    """Listing them would never end: there are hundreds of millions."""
    loose = tuple(card for card in FULL_PACK if card.rank < Rank.TEN)
    ten = Card.parse("TC")
    view = position(" ".join(map(str, loose)), ["TC", "KC"]).view(0)
    assert view.refusal(take(ten, loose)) is None
    assert view.refusal(take(ten, loose[1:])) is not None
    assert view.plays_with(ten, loose, ()) == [take(ten, loose)]
    assert next(view.legal_moves()) == trail(ten)
    assert len(list(islice(view.legal_moves(), 100))) == 100


def test_taking_all_loose_cards_is_no_wip_while_a_build_stands():
    build = Build(Rank.NINE, 1, parse_cards("4S 5S"))
    state = position("3H 4H", ["7C KC", "9D JC"], "2C 3C 4C 5C 6C 8C 9C TC", builds=(build,))
    assert played(state, "take 7C 3H 4H").table.wips == ((), ())


def test_the_deal_passes_to_the_left():
    rules = Rules(players=3)
    deck = GAME.deck(rules, 1)
    assert [start(rules, deck, dealer).next_deal(deck).table.dealer for dealer in range(3)] == [1, 2, 0]
