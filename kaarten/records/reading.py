"""A record from JSON, with an error that names the place and the cause."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from kaarten.cards import Deck, NotationError, quoted
from kaarten.games.catalog import GAMES
from kaarten.games.game import Game
from kaarten.games.options import Options, RulesError
from kaarten.records.record import FORMAT, Deal, Record, RecordError

T = TypeVar("T")

_CORE_FIELDS = ("format", "game", "rules", "dealer", "deals")
_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


def read_record(text: str) -> Record:
    """Checks the form; `Record.replay` checks the moves."""
    fields = _expect(_json(text), dict, "a record")
    version = _field(fields, "format", int, FORMAT)
    if version != FORMAT:
        raise RecordError(f"the record has format {quoted(version)}, and this Kaarten reads format {FORMAT}")
    name = _field(fields, "game", str)
    if (game := GAMES.get(name.strip().lower())) is None:
        raise RecordError(f"unknown game {quoted(name)}: expected one of {', '.join(GAMES)}")
    with _at("rules"):
        rules = game.rules.from_mapping(_field(fields, "rules", dict, {}))
    dealer = _field(fields, "dealer", int, 0)
    if not 0 <= dealer < rules.seats:
        raise RecordError(f"'dealer' must be a seat from 0 to {rules.seats - 1}, not {quoted(dealer)}")
    if not (deals := _field(fields, "deals", list)):
        raise RecordError("'deals' is empty: a record needs at least one deal")
    return Record(
        game,
        rules,
        dealer,
        tuple(_deal(deal, f"deal {number}", game, rules) for number, deal in enumerate(deals, 1)),
        {name: value for name, value in fields.items() if name not in _CORE_FIELDS},
    )


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(f"not valid JSON: {error}") from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    except ValueError:
        raise RecordError("the JSON holds a number that is too long") from None


def _deal(value: object, place: str, game: Game, rules: Options) -> Deal:
    with _at(place):
        fields = _expect(value, dict, "a deal")
        deck = Deck.parse(_field(fields, "deck", str))
        game.check_deck(rules, deck)
        texts = _field(fields, "moves", list, [])
    moves = []
    for number, text in enumerate(texts, 1):
        with _at(f"{place}, move {number}"):
            moves.append(game.parse_move(_expect(text, str, "a move")))
    digits = fields.get("number")
    is_number = isinstance(digits, str) and re.fullmatch("[0-9]{1,40}", digits)
    return Deal(deck, tuple(moves), int(str(digits)) if is_number else None)


def _field(fields: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    if name in fields:
        return _expect(fields[name], kind, repr(name))
    if default is None:
        raise RecordError(f"{name!r} is missing")
    return default


def _expect(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (NotationError, RulesError, RecordError) as error:
        raise RecordError(f"{place}: {error}") from None
