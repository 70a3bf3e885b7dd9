"""The board game."""

import json
import operator
import random
import string
from types import MemberDescriptorType
from typing import Any, NamedTuple, TypeVar

from . import _rules
from ._checks import expect
from ._notebook import board_html
from ._scenarios import Scenario, rules_of, rules_of_text, text_of_rules
from .food import Player
from .mobs import Mob, Role

AnyGame = TypeVar("AnyGame", bound="Game")

RANKS = [role.name[0] for role in Role]


class City(NamedTuple):
    """A city on the map. Its number is as in 'conquer:6', and its owner a mob's letter."""

    number: int
    name: str
    value: int
    owner: str | None


class Cost(NamedTuple):
    """What a move takes from its mover."""

    wealth: int
    money: int
    strength: int


class Offer(NamedTuple):
    """What a move costs and does, without the payday that follows. If not `legal`, see `reason`."""

    move: str
    label: str
    legal: bool
    cost: Cost
    points: dict[str, int]
    strength: int
    loot: int
    loser: str | None
    wiped_out: bool
    winner: str | None
    preview: str
    reason: str
    story: str


def by_letter(values: Any) -> dict[str, Any]:
    return dict(zip(string.ascii_lowercase, values))


class Game(_rules.Game):
    """A game from a deal (0 by default) or a position, under the standard rules or a scenario.

    A scenario is 'classic', 'quick' or 'long', a file's path, its JSON text, or a dict. Mobs go by
    their letters: 'a' and 'b' are the players, and the rest are gangs.
    """

    __slots__ = ()

    def __new__(
        cls, deal: int | None = None, *, position: str | None = None, scenario: Scenario = None
    ) -> "Game":
        if position is not None and deal is not None:
            raise ValueError("give either a deal or a position, not both")
        if position is not None:
            return super().__new__(
                cls, rules_of(scenario), str(expect(position, str, "a position"))
            )
        if deal is not None and not hasattr(deal, "__index__"):
            raise TypeError(f"a deal must be an integer, not {deal!r}")
        return super().__new__(cls, rules_of(scenario), 0 if deal is None else operator.index(deal))

    @property
    def scenario(self) -> dict[str, Any]:
        """The rules, with every value stated."""
        return dict(json.loads(self._rules.scenario))

    @property
    def actions(self) -> tuple[str | None, ...]:
        """The move that each action's number stands for; None where these rules have none."""
        return self._rules.actions

    @property
    def week(self) -> int:
        """The current week, counted from 1."""
        return int(self._state()[0])

    @property
    def mobs(self) -> dict[str, Mob]:
        """A copy of each mob, with its names."""
        return by_letter(map(Mob._from_fields, self._state()[2]))

    @property
    def crews(self) -> dict[str, str]:
        """A letter for each member's rank, first to last, such as 'SSA'."""
        return by_letter("".join(RANKS[role] for _, role, _ in mob[2]) for mob in self._state()[2])

    @property
    def safe_from(self) -> dict[str, str | None]:
        """What heat protects each mob from on this move: 'attack', 'steal' or None."""
        return by_letter((None, "attack", "steal")[heat] for heat in self._state()[3])

    @property
    def players(self) -> dict[str, Player]:
        """A copy of each player, with their weapons."""
        return by_letter(Player(*fields) for fields in self._state()[4])

    @property
    def cities(self) -> tuple[City, ...]:
        """Every city on the map."""
        return tuple(City(*fields) for fields in self._state()[5])

    def offer(self, move: str) -> Offer:
        """What a move in notation would cost and do, or why it is not legal."""
        name = expect(move, str, "a move").strip().lower()
        if name not in self.actions:
            raise ValueError(f"these rules have no move {move!r}")
        parts = self._offer(self.actions.index(name))
        return Offer(**{**parts, "cost": Cost(*parts["cost"])})

    def offers(self) -> tuple[Offer, ...]:
        """The offer of each legal move."""
        return tuple(map(self.offer, self.legal_moves()))

    def playouts(self, count: int = 1, seed: int | None = None) -> dict[str, int]:
        """How many of `count` games of random moves from here each side wins.

        The game does not change. Without a seed, one comes from the `random` module.
        """
        wins = self._playouts(
            count, random.getrandbits(64) if seed is None else operator.index(seed)
        )
        return {"a": wins, "b": count - wins}

    def observation(self, side: str | None = None, *, version: int = 0) -> "memoryview[float]":
        """The position as floats, from that side or else the mover's.

        Version 0 is what a batch and Underboss-v0 show. Version 1 is what Underboss-v1 shows.
        """
        if version not in (0, 1):
            raise ValueError(f"an observation's version is 0 or 1, not {version!r}")
        viewer = self.to_move if side is None else side
        if viewer not in ("a", "b"):
            raise ValueError("the side must be 'a' or 'b', and is needed once the game is over")
        observe = self._observe_v1 if version else self._observe
        return memoryview(observe(viewer == "b")).cast("f")

    def copy(self: AnyGame) -> AnyGame:
        """An equal game, with its moves. A subclass's attributes are copied as by copy.copy."""
        made = self._clone()
        if type(self) is not Game:
            if hasattr(self, "__dict__"):
                vars(made).update(vars(self))
            for name, value in slot_values(self).items():
                object.__setattr__(made, name, value)
        return made

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        attributes, slots = getattr(self, "__dict__", None), slot_values(self)
        return (
            replay,
            (type(self), text_of_rules(self._rules), self._start, self.moves),
            (attributes, slots) if slots else attributes,
        )

    def __str__(self) -> str:
        return self._board().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game {self.position}>"

    def _repr_html_(self) -> str:
        return board_html(self)


def slot_values(game: Game) -> dict[str, Any]:
    """The attributes that subclasses keep in __slots__."""
    return {
        name: getattr(game, name)
        for kind in type(game).__mro__
        for name, member in vars(kind).items()
        if isinstance(member, MemberDescriptorType) and hasattr(game, name)
    }


def replay(
    kind: type[Game], scenario: str | None, start: int | str, moves: tuple[str, ...]
) -> Game:
    """Rebuild a pickled game. Stored pickles call this, so keep its name and arguments."""
    game = _rules.Game.__new__(kind, rules_of_text(scenario), start)
    for move in moves:
        game.play(move)
    return game
