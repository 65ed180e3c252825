"""Who sits where. The person at the table always has seat 0."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kaarten.players.strategy import Level
from kaarten.records.record import Record

PERSON = 0
COMPUTER_NAMES = ("Marcel", "Jeanne", "Gaston", "Irma", "Odiel")


class Seat(NamedTuple):
    name: str
    level: Level | None = None
    """None for a person."""


def seating(person: str, levels: Sequence[Level]) -> tuple[Seat, ...]:
    return (Seat(person), *map(Seat, COMPUTER_NAMES, levels))


def seat_fields(seats: Sequence[Seat]) -> list[dict[str, Any]]:
    return [seat._asdict() for seat in seats]


def seats_of(record: Record) -> tuple[Seat, ...]:
    """A record from elsewhere may not say who played: then casual players take the other seats."""
    count, listed = record.rules.seats, record.further.get("seats")
    if isinstance(listed, list) and len(listed) == count and all(map(_is_seat, listed)):
        return tuple(Seat(seat["name"], seat.get("level") and Level(seat["level"])) for seat in listed)
    return seating("", [Level.CASUAL] * (count - 1))


def _is_seat(fields: object) -> bool:
    return (
        isinstance(fields, dict)
        and isinstance(fields.get("name"), str)
        and fields.get("level") in (None, *Level)
    )
