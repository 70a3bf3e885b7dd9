"""Mobs that recruit, attack, steal and conquer cities. Each repr is Rust's debug text."""

import enum
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import _rules
from ._checks import expect


class Role(enum.Enum):
    """A member's rank, from the highest."""

    UNDERBOSS = 0
    CAPOREGIME = 1
    SOLDIER = 2
    ASSOCIATE = 3

    @property
    def power(self) -> int:
        """4, 3, 2 or 1."""
        return _rules.member_facts(("", self.value, 0))[1]

    def __repr__(self) -> str:
        return self.name.capitalize()


@dataclass(repr=False)
class Boss:
    """The head of a mob, who adds nothing to its power."""

    name: str
    age: int

    def __post_init__(self) -> None:
        repr(self)  # The library checks the fields.

    def __repr__(self) -> str:
        return _rules.boss_debug((self.name, self.age))


@dataclass(repr=False)
class Member:
    """One of a mob's crew."""

    name: str
    role: Role
    age: int

    def __post_init__(self) -> None:
        repr(self)

    def _fields(self) -> tuple[str, int, int]:
        return self.name, expect(self.role, Role, "a role").value, self.age

    def get_promotion(self) -> bool:
        """Move one rank up. False for an Underboss, who stays one."""
        before, self.role = self.role, Role(_rules.member_facts(self._fields())[2])
        return self.role is not before

    def __repr__(self) -> str:
        return _rules.member_facts(self._fields())[0]


class Fight(NamedTuple):
    """The result of an attack."""

    attacker_won: bool
    loser_wiped_out: bool


@dataclass(repr=False)
class Mob:
    """A boss and a crew, with their cities (a name and a value each) and their wealth."""

    name: str
    boss: Boss
    members: list[Member] = field(default_factory=list)
    cities: list[tuple[str, int]] = field(default_factory=list)
    wealth: int = 0

    def __post_init__(self) -> None:
        self.members, self.cities = list(self.members), list(self.cities)
        repr(self)

    @classmethod
    def _from_fields(cls, fields: tuple[Any, ...]) -> "Mob":
        name, boss, members, cities, wealth = fields
        crew = [Member(name, Role(role), age) for name, role, age in members]
        return cls(name, Boss(*boss), crew, cities, wealth)

    def _fields(self) -> tuple[Any, ...]:
        boss = expect(self.boss, Boss, "a boss")
        members = tuple(expect(each, Member, "a member")._fields() for each in self.members)
        cities = tuple(map(tuple, self.cities))
        return self.name, (boss.name, boss.age), members, cities, self.wealth

    def _do_job(self, target: "Mob", *value: int) -> Any:
        if expect(target, Mob, "the target") is self:
            raise ValueError("a mob cannot attack or rob itself")
        outcome, *after = _rules.job(self._fields(), target._fields(), *value)
        for mob, (_, _, members, cities, wealth) in zip((self, target), after):
            del mob.members[len(members) :]
            mob.cities[:], mob.wealth = cities, wealth
        return outcome

    @property
    def power(self) -> int:
        """The sum of the members' power."""
        return sum(member.role.power for member in self.members)

    def recruit(self, name: str, age: int) -> None:
        """Append an Associate."""
        name, role, age = _rules.recruit(name, age)
        self.members.append(Member(name, Role(role), age))

    def attack(self, target: "Mob") -> Fight:
        """The weaker mob, or on a tie the attacker, loses its last member.

        A loser with nobody left hands its cities and wealth to the winner.
        """
        return Fight(*self._do_job(target))

    def steal(self, target: "Mob", value: int) -> int:
        """Take `value` of the target's wealth, or all of it if that is less. Returns how much."""
        return int(self._do_job(target, value))

    def conquer_city(self, mobs: Iterable["Mob"], name: str, value: int) -> bool:
        """Take the city and return True, unless this mob or one of `mobs` has one of that name."""
        owners = [expect(mob, Mob, "each of the mobs") for mob in (self, *mobs)]
        is_free = all(_rules.leaves_city(mob._fields(), name, value) for mob in owners)
        if is_free:
            self.cities.append((name, value))
        return is_free

    def __repr__(self) -> str:
        return _rules.mob_debug(self._fields())
