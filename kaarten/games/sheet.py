"""What the games that are played to a target share: a sheet with a row of points for each deal."""

from typing import Any

from kaarten.games.game import Score, total, winner


class ScoredTable:
    """The base of what all players of such a game know."""

    __slots__ = ()
    rules: Any

    @property
    def to_move(self) -> int | None:
        raise NotImplementedError

    @property
    def sheet(self) -> tuple[Score, ...]:
        """What each complete deal scored, this one included."""
        raise NotImplementedError

    @property
    def score(self) -> Score:
        return total(self.sheet, self.rules.sides)

    @property
    def match_winner(self) -> int | None:
        return winner(self.score, self.rules.target)


class ScoredState:
    """The base of a state whose turn and score follow from its table, without the hidden cards."""

    __slots__ = ()
    table: ScoredTable

    @property
    def to_move(self) -> int | None:
        return self.table.to_move

    @property
    def score(self) -> Score:
        return self.table.score

    @property
    def winner(self) -> int | None:
        return self.table.match_winner

    @property
    def over(self) -> bool:
        return self.winner is not None
