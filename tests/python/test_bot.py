import doctest
import shlex
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENT = ("--margin", 60_000, "--startup", 60_000)

CHATTY = """
import os, underboss
print("loading", end="", flush=True)

def choose(game, seconds):
    print("bestmove fly")
    os.write(1, b"bestmove fly\\n")
    assert (seconds, game.scenario["rules"]["weeks"]) == (0.25, 9)
    game.play("rest")
    return "rest"

def note(result):
    with open("results", "a") as file:
        print(result.won, result.side, result.game.winner, result.forfeit, file=file)

underboss.run_bot(choose, on_result=note)
"""


def bot(tmp_path, source):
    (tmp_path / "bot.py").write_text(source)
    return shlex.join([sys.executable, "bot.py"])


def test_a_bot_may_print_and_is_told_the_rules_its_time_and_the_results(program, tmp_path):
    (tmp_path / "short.json").write_text('{"format": 1, "rules": {"weeks": 9}}')
    terms = ("--games", 2, "--movetime", 250, "--scenario", "short.json", "--jobs", 1, *PATIENT)
    program(
        "arena",
        "run",
        "cup",
        bot(tmp_path, CHATTY),
        shlex.join([sys.executable, str(ROOT / "examples/bots/bot.py")]),
        *terms,
    )
    assert (tmp_path / "results").read_text() == "False a b None\nFalse b a None\n"
    assert "bestmove fly" in program("arena", "show", "cup", 1)


def test_a_function_that_returns_nothing_is_told_so(program, tmp_path):
    command = bot(tmp_path, "import underboss\nunderboss.run_bot(lambda game, seconds: None)")
    program("arena", "run", "cup", command, "computer:1", "--games", 2, *PATIENT)
    assert "must return a move" in program("arena", "show", "cup", 1)


def test_the_manuals_sessions_run_as_shown():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (results.failed, results.attempted > 5) == (0, True)
