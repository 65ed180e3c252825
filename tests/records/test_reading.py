import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kaarten.games.catalog import GAMES
from kaarten.records import limits
from kaarten.records.reading import read_record
from kaarten.records.record import RecordError
from kaarten.records.writing import write_record
from tests.records.samples import fields_of, record_of, with_deal

KLONDIKE, MANILLE, WIPPEN = fields_of("klondike"), fields_of("manille"), fields_of("wippen")
DECK = MANILLE["deals"][0]["deck"]
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def cards(respell):
    return lambda text: re.sub(r"\b([A2-9TJQK])([CDHS])\b", lambda card: respell(*card.groups()), text)


SPELLINGS = {
    "lower case": str.lower,
    "upper case": lambda text: re.sub('"[^"]*"', lambda string: string[0].upper(), text),
    "10 for T": cards(lambda rank, suit: rank.replace("T", "10") + suit),
    "suit symbols": cards(lambda rank, suit: rank + SYMBOLS[suit]),
    "a phone's suit symbols": cards(lambda rank, suit: f"{rank}{SYMBOLS[suit]}\ufe0f"),
    "stray spaces": lambda text: re.sub('"([^"]*)"', r'" \1  "', text.replace(" ", "  ").replace(">", " > ")),
    "tabs": lambda text: text.replace(" ", "\t"),
    "a web page's spaces": lambda text: text.replace(" ", "\u00a0\u200b"),
    "a wrapped deck": lambda text: text.replace(" ", "\r\n"),
    "whole numbers with a point": lambda text: re.sub(r": (\d+)", r": \1.0", text),
    "a bare deal number": lambda text: text.replace('"7"', "7"),
}


def error_of(fields):
    with pytest.raises(RecordError) as caught:
        read_record(fields if isinstance(fields, str) else json.dumps(fields)).replay()
    return str(caught.value)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_record_as_people_type_it_reads_as_the_clean_one(game, spelling):
    record = record_of(game)
    assert read_record(SPELLINGS[spelling](write_record(record))) == record


def test_defaults_and_unknown_fields():
    record = read_record(
        json.dumps({"game": "manille", "café": [1], "deals": [{"deck": DECK, "number": []}]})
    )
    assert (record.rules, record.dealer, record.deals[0].moves) == (GAMES["manille"].rules(), 0, ())
    assert json.loads(write_record(record))["café"] == [1]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("", "breaks off"),
        (json.dumps(MANILLE)[:-30], "breaks off"),
        ("{“game”: 1}", "column 2: “ must be a straight double quote"),
        ('{"game": "manille",\n}', "a comma too many"),
        ('{"game" "manille"}', "column 9: expecting ':' delimiter"),
        ("{} {}", "each record needs a line of its own"),
        ('{"dealer": 1, "dealer": 2}', "'dealer' is given twice"),
        ('{"dealer": 1, "Dealer": 2}', "'dealer' is given twice"),
        ('{"x": NaN}', "'NaN' is not a number"),
        ('{"x": 1e999}', "'1e999' is not a number"),
        ([MANILLE], "this is a JSON list"),
        (7, "a record must be an object, not 7"),
        ({}, "'game' is missing"),
        (MANILLE | {"format": 2}, "has format 2, and this Kaarten reads format 1"),
        (MANILLE | {"game": "bridge"}, "unknown game 'bridge'"),
        (MANILLE | {"rules": {"misère": True}}, "rules: unknown rule 'misère'"),
        (MANILLE | {"rules": {"must_beat": 1}}, "'must_beat' must be one of false, true, not 1"),
        (WIPPEN | {"rules": {"players": 5}}, "5 players use two packs"),
        (MANILLE | {"dealer": 4}, "'dealer' must be a seat from 0 to 3"),
        (MANILLE | {"dealer": True}, "'dealer' must be a whole number"),
        (MANILLE | {"deals": []}, "'deals' is empty"),
        (MANILLE | {"deals": MANILLE["deals"] * 2}, "deal 2: deal 1 is not complete"),
        (
            with_deal(MANILLE, deck=DECK.replace("AS", "AH")),
            "deal 1: the deck lacks AS and has too many of AH",
        ),
        (with_deal(MANILLE, deck=DECK.replace("AS", "1S")), "deal 1: '1S' is not a card"),
        (with_deal(MANILLE, deck=DECK.replace("AS", "AS*")), "deal 1: the deck has 1 star cards, 0 expected"),
        (with_deal(MANILLE, moves=["look", 5]), "deal 1, move 2: a move must be text, not 5"),
        (with_deal(MANILLE, moves=["look", "trump X"]), "deal 1, move 2: 'x' is not a suit"),
        (
            with_deal(MANILLE, moves=["look", "knock"]),
            "deal 1, move 2 ('knock'): the dealer must now name trump",
        ),
        (with_deal(KLONDIKE, moves=["draw"] * 25), "deal 1, move 25 ('draw'): the stock is empty"),
        (with_deal(KLONDIKE, moves=["finish", "draw"]), "deal 1, move 2 ('draw'): the game is over"),
        (with_deal(KLONDIKE, moves=["7H>8"]), "deal 1, move 1: '7H>8' is not a Klondike move"),
        (with_deal(WIPPEN, moves=["take"]), "deal 1, move 1: 'take' is not a Wippen move"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_names_the_place_and_the_cause(fields, cause):
    assert cause in error_of(fields)


def nested(depth):
    return json.dumps(MANILLE)[:-1] + f', "x": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'


def test_each_limit_is_exact():
    text = json.dumps(MANILLE)
    for make, limit, cause in [
        (lambda size: text.ljust(size), limits.MOST_CHARACTERS, "longer than 1,000,000 characters"),
        (nested, limits.DEEPEST_NESTING, "nested more than 32 levels"),
        (lambda n: json.dumps(MANILLE | {"deals": MANILLE["deals"] * n}), limits.MOST_DEALS, "201 deals"),
        (
            lambda n: json.dumps(with_deal(KLONDIKE, moves=["draw"] * n)),
            limits.MOST_MOVES_IN_A_DEAL,
            "3,001 moves",
        ),
    ]:
        assert read_record(make(limit)).deals
        assert cause in error_of(make(limit + 1))
    assert "nested more than" in error_of("[" * 500_000)
    assert "more than 100 digits" in error_of("9" * 500_000)


@pytest.mark.parametrize(
    "fields",
    [
        with_deal(WIPPEN, moves=["take TC" + " 5H" * 9999]),
        with_deal(MANILLE, deck="X" * 9999),
        MANILLE | {"game": "x" * 9999},
        MANILLE | {"rules": {"target": [0] * 9999}},
    ],
)
def test_an_error_stays_short(fields):
    assert len(error_of(fields)) < 200


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["TH", "draw", "#8"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@given(st.sampled_from([KLONDIKE, MANILLE, WIPPEN]), st.sampled_from([*MANILLE, *MANILLE["deals"][0]]), JSON)
def test_any_value_in_any_field_gives_a_record_or_a_record_error(fields, name, value):
    text = json.dumps(fields | {name: value} if name in fields else with_deal(fields, **{name: value}))
    try:
        record = read_record(text)
        record.replay()
    except RecordError as error:
        assert 10 < len(str(error)) < 300
    else:
        assert read_record(write_record(record)) == record
