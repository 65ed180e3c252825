from kaarten.games.catalog import GAMES
from kaarten.ui.commands import OpenGame


def test_home_shows_the_games_and_the_balance(person):
    assert {OpenGame(name) for name in GAMES} <= set(person.buttons)
    assert "Balance: 500 credits" in person.texts
    person.click(OpenGame("manille"))
    assert person.window.windowTitle() == "Manille – Kaarten"
