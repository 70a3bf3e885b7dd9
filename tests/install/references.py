"""Checks that the installed package gives up no reference that it does not own.

From Python 3.12, None, True and False live for ever, and its headers no longer count references to
them. A wheel built with those headers must still count them for an older Python.
"""

import sys

from underboss import Game, engine

ROUNDS = 200


def use_the_package():
    game = Game()
    engine.search(game, depth=1)
    while not game.winner:
        game.play(game.offers()[-1].move)
        game.undo()
        game.play("rest")
    return [getattr(game, name) for name in dir(game) if not name.startswith("_")]


def references():
    return [sys.getrefcount(each) for each in (None, True, False, 0, 1)]


use_the_package()
before = references()
for _ in range(ROUNDS):
    use_the_package()
lost = [old - new for old, new in zip(before, references())]
assert max(lost) < ROUNDS // 2, f"references lost to None, True, False, 0 and 1: {lost}"
print(f"the wheel keeps its references under Python {sys.version.split()[0]}")
