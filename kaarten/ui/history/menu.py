"""The ways into players, credits, statistics and records."""

from kaarten.ui.commands import Offer


def file_offers() -> list[Offer]:
    return []


def player_offers() -> list[Offer]:
    return []


def home_offers() -> list[Offer]:
    return []
