import contextlib
import ctypes
import gc
import math
import pickle
import re
import sys

import pytest
from underboss import Boss, Fruit, Game, Match, Meat, Member, Mob, Player, Role, engine, run_bot
from underboss.batch import Batch

BOSS = Boss("B", 1)


def attack_itself():
    mob = Mob("M", BOSS)
    mob.attack(mob)


MISUSES = [
    (ValueError, "costs 400 money", lambda: Game().play("buy:bat")),
    (ValueError, "fly", lambda: Game().play("fly")),
    (ValueError, "null", lambda: Game().play("rest\0")),
    (UnicodeError, "surrogate", lambda: Game().play("\ud800")),
    (TypeError, "a move must be a str", lambda: Game().play(3)),
    (ValueError, "no move to take back", lambda: Game().undo()),
    (ValueError, "from 0 to 4294967295", lambda: Game(-1)),
    (ValueError, "from 0 to 4294967295", lambda: Game(2**70)),
    (TypeError, "integer", lambda: Game("7")),
    (ValueError, "not both", lambda: Game(1, position="")),
    (ValueError, "bad position: crews", lambda: Game(position="SSA")),
    (TypeError, "a position must be a str", lambda: Game(position=7)),
    (ValueError, "rules.weeks", lambda: Game(scenario={"format": 1, "weeks": 3})),
    (FileNotFoundError, "nowhere", lambda: Game(scenario="nowhere")),
    (TypeError, "a scenario is", lambda: Game(scenario=7)),
    (ValueError, "no move 'attack:z'", lambda: Game().offer("attack:z")),
    (ValueError, "from 1 to", lambda: Game().playouts(0)),
    (AttributeError, "position", lambda: setattr(Game(), "position", "")),
    (ValueError, "an age must be from 0 to 255", lambda: Boss("B", 256)),
    (TypeError, "str", lambda: Boss(None, 1)),
    (TypeError, "a role must be a Role", lambda: Member("M", 2, 1)),
    (TypeError, "a member must be a Member", lambda: Mob("M", BOSS, [Role.SOLDIER])),
    (TypeError, "argument", lambda: Mob("M", BOSS, [], [("Reno",)])),
    (ValueError, "wealth must be", lambda: Mob("M", BOSS, wealth=-1)),
    (ValueError, "itself", attack_itself),
    (ValueError, "not below 0", lambda: Fruit(-1)),
    (ValueError, "from 0 to 1", lambda: Meat(1, math.nan)),
    (TypeError, r"gives\(\)", lambda: Player("P").eat("apple")),
    (ValueError, "finite", lambda: Player("P", 1.7e308).eat(Fruit(1e307))),
    (ValueError, "must differ", lambda: Match(0, "A", "A", 1)),
    (ValueError, "number of games", lambda: Match(0, "A", "B", 0)),
    (ValueError, "level is from 1 to 6", lambda: engine.choose(Game(), 7)),
    (TypeError, "must be a Game", lambda: engine.hint("game")),
    (ValueError, "size of a batch", lambda: Batch(0)),
    (TypeError, "function", lambda: run_bot("rest")),
]


@pytest.mark.parametrize(("kind", "reason", "misuse"), MISUSES)
def test_it_raises_with_the_reason(kind, reason, misuse):
    with pytest.raises(kind, match=reason):
        misuse()


def use_everything():
    game = pickle.loads(pickle.dumps(Game(position=Game().position)))
    game.play(engine.choose(game, 2.5))
    looks = [getattr(game, name) for name in dir(game) if re.fullmatch("[a-z_]+[a-z]", name)]
    looks += str(game), game.offers(), game.playouts(), game.observation(), game.copy()
    looks += (
        engine.search(game, depth=1),
        pickle.loads(pickle.dumps(Batch(2))),
        Match(0, "A", "B", 1).update_score("A"),
    )
    one, two = game.mobs["a"], game.mobs["b"]
    looks += (
        one.attack(two),
        one.steal(two, 1),
        one.conquer_city([two], "C", 1),
        one.recruit("R", 1),
    )
    for kind, _, misuse in MISUSES:
        with contextlib.suppress(kind):
            misuse()


def bytes_in_use():
    """Of the C heap, and Python's own small blocks too."""
    libc = ctypes.CDLL(None)
    sys._clear_type_cache()  # It keeps thousands of the names that were looked up.
    gc.collect()
    if hasattr(libc, "__sanitizer_get_current_allocated_bytes"):
        return libc.__sanitizer_get_current_allocated_bytes()

    class Totals(ctypes.Structure):
        _fields_ = [("values", ctypes.c_size_t * 10)]

    libc.mallinfo2.restype = Totals
    return libc.mallinfo2().values[7] + 16 * sys.getallocatedblocks()


@pytest.mark.posix(reason="it asks glibc how much memory is in use")
def test_nothing_leaks():
    """The smallest leak would be 16 bytes in each round. Caches fill up, so the least counts."""
    growths = []
    while len(growths) < 12 and min(growths, default=math.inf) >= 1600:
        before = bytes_in_use()
        for _ in range(100):
            use_everything()
        growths.append(bytes_in_use() - before)
    assert min(growths) < 1600, growths
