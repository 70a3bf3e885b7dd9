"""Best-of-N matches."""

from dataclasses import dataclass
from typing import Any

from . import _rules


@dataclass(init=False, repr=False)
class Match:
    """A match between two named players, each kept with their score. Rust calls it Game."""

    id: int
    p1: tuple[str, int]
    p2: tuple[str, int]
    nbr_of_games: int

    def __init__(self, id: int, name1: str, name2: str, nbr_of_games: int) -> None:
        self.id, self.p1, self.p2, self.nbr_of_games = id, (name1, 0), (name2, 0), nbr_of_games
        self._is_deleted = False
        repr(self)  # The library checks the fields.

    def _fields(self) -> tuple[Any, ...]:
        if self._is_deleted:
            raise ValueError("the match has been deleted")
        return self.id, tuple(self.p1), tuple(self.p2), self.nbr_of_games

    def read_winner(self) -> tuple[str, int]:
        """The leader's name and score. If they are level, the name is 'Same score! tied'."""
        return _rules.match_facts(self._fields())[1]

    @property
    def is_over(self) -> bool:
        """Whether a player has more than half of the games, or all are played."""
        return _rules.match_facts(self._fields())[2]

    def update_score(self, name: str) -> bool:
        """Give that player a game. False if the name is unknown or the match is over."""
        before = self.p1, self.p2
        first, second = _rules.update_score(self._fields(), name)
        self.p1, self.p2 = (self.p1[0], first), (self.p2[0], second)
        return (self.p1, self.p2) != before

    def delete(self) -> str:
        """Delete it, and return 'game deleted: id -> ID'. Any later call raises ValueError."""
        words = _rules.match_facts(self._fields())[3]
        self._is_deleted = True
        return words

    def __repr__(self) -> str:
        return "<deleted match>" if self._is_deleted else _rules.match_facts(self._fields())[0]
