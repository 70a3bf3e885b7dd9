"""Underboss, a mob-war duel: its rules, for bots that look ahead and agents that learn.

>>> game = Game(deal=7)
>>> game.play("recruit")
>>> game.to_move
'b'

The computer player is `underboss.engine`. `underboss.batch` needs NumPy, `underboss.gym` needs
Gymnasium, and `underboss.pettingzoo` needs PettingZoo.
"""

from ._rules import version as __version__
from .bot import Result, run_bot
from .food import Food, Fruit, Meat, Player
from .game import City, Cost, Game, Offer
from .match import Match
from .mobs import Boss, Fight, Member, Mob, Role

__all__ = [
    "Boss",
    "City",
    "Cost",
    "Fight",
    "Food",
    "Fruit",
    "Game",
    "Match",
    "Meat",
    "Member",
    "Mob",
    "Offer",
    "Player",
    "Result",
    "Role",
    "__version__",
    "run_bot",
]
