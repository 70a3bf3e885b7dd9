"""Players, who eat food for strength. Each repr is Rust's debug text."""

from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from . import _rules


@runtime_checkable
class Food(Protocol):
    """Anything with a `gives` method can be eaten."""

    def gives(self) -> float:
        """The strength that eating it gives."""


@dataclass(repr=False)
class Fruit:
    """A food that gives 4 strength per kilogram."""

    weight_in_kg: float

    def __post_init__(self) -> None:
        self.gives()  # The library checks the fields.

    def gives(self) -> float:
        """The strength that eating it gives."""
        return _rules.food_facts(self.weight_in_kg)[0]

    def __repr__(self) -> str:
        return _rules.food_facts(self.weight_in_kg)[1]


@dataclass(repr=False)
class Meat:
    """A food that gives 4 strength per kilogram of protein and 9 of fat. Fat content is 0 to 1."""

    weight_in_kg: float
    fat_content: float

    def __post_init__(self) -> None:
        self.gives()

    def gives(self) -> float:
        """The strength that eating it gives."""
        return _rules.food_facts(self.weight_in_kg, self.fat_content)[0]

    def __repr__(self) -> str:
        return _rules.food_facts(self.weight_in_kg, self.fat_content)[1]


@dataclass(repr=False)
class Player:
    """Someone who eats. Its str is Rust's display text."""

    name: str
    strength: float = 0.0
    score: int = 0
    money: int = 0
    weapons: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if isinstance(self.weapons, str):
            raise TypeError("the weapons must be a list of names, not one str")
        self.weapons = list(self.weapons)
        repr(self)

    def _fields(self) -> tuple[Any, ...]:
        return self.name, self.strength, self.score, self.money, tuple(self.weapons)

    def eat(self, food: Food) -> None:
        """Add what the food gives to the player's strength."""
        if not isinstance(food, Food):
            raise TypeError(f"a food needs a gives() method, which {type(food).__name__} lacks")
        amount = food.gives()
        self.strength = _rules.eat(self._fields(), amount)

    def __repr__(self) -> str:
        return _rules.player_texts(self._fields())[0]

    def __str__(self) -> str:
        return _rules.player_texts(self._fields())[1]
