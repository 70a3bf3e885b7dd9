import functools
import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import underboss
from underboss import Game, engine

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


def test_levels_and_hints_are_the_programs(program):
    program("play", "computer:2.5", "computer:5", "--deal", 3)
    moves = json.loads(program("match", "export", 1))["games"][0]["moves"]
    game = Game(3)
    while game.to_move:
        game.play(engine.choose(game, 2.5 if game.to_move == "a" else 5))
    assert list(game.moves) == moves
    hint = json.loads(program("hint", "--deal", 3, "--json"))
    assert engine.hint(Game(3)) == (hint["move"], hint["reason"])
    with pytest.raises(ValueError, match="over"):
        engine.search(game)


def test_a_review_finds_a_losing_attack():
    game = Game()
    game.play("attack:e")
    (mistake,) = engine.review(game)["mistakes"]
    assert (mistake["move"], mistake["points_lost"] > 0) == ("attack:e", True)


def test_a_search_keeps_its_limits():
    assert engine.search(Game(), depth=3).depth == 3
    found = engine.search(Game(), nodes=5000)
    assert found.nodes < 6000 and found.move == found.line[0] in Game().legal_moves()
    assert engine.search(Game(), seconds=0).nodes < 5000


def test_other_threads_run_during_a_search_and_may_change_its_game():
    game, ticks = Game(), 0
    search = functools.partial(engine.Engine().search, game, seconds=0.1)
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now only letting go of the GIL lets this thread run.
    try:
        for _ in range(300):  # On a busy machine, this thread can miss a whole search.
            thinker = threading.Thread(target=search)
            thinker.start()
            while thinker.is_alive():
                game.play("rest")
                game.undo()
                ticks += 1
                thinker.join(0.001)
            if ticks:
                break
    finally:
        sys.setswitchinterval(usual)
    assert ticks > 0


def test_an_engine_takes_weights_and_keeps_to_its_rules():
    scenario = FIXTURES / "scenario-1.json"
    variant = engine.Engine(scenario, FIXTURES / "cache-2.weights")
    assert variant.choose(Game(scenario=scenario), 3) in Game(scenario=scenario).legal_moves()
    with pytest.raises(ValueError, match="other rules"):
        variant.choose(Game())
    with pytest.raises(ValueError, match="for other rules"):
        engine.Engine(weights=FIXTURES / "cache-2.weights")


def test_the_rest_works_without_the_engine_or_numpy(tmp_path):
    package = Path(underboss.__file__).parent
    shutil.copytree(package, tmp_path / "underboss", ignore=shutil.ignore_patterns("*engine*"))
    script = (
        "import underboss; print(underboss.Game(7).playouts(1, 1) != {}); import underboss.engine"
    )
    result = subprocess.run(
        [sys.executable, "-ES", "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout == "True\n" and "No module named 'underboss.engine'" in result.stderr
    assert b"UBWEIGH" not in Path(underboss._rules.__file__).read_bytes()
