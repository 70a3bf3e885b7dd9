"""What passes in the kit passes in the contest: both play the same games, with the same faults."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from conftest import ROOT
from kit import PATIENT


def python(*words):
    return shlex.join([sys.executable, *map(str, words)])


def puppet(habit):
    return python("-S", ROOT / "tests/helpers/puppet.py", habit)


def assert_same_games(kit, program, *args):
    args = (*PATIENT, "--games", 4, "--seed", 5, *args)
    ours = kit.games(*args)
    for marker in kit.folder.glob("*.done"):
        marker.unlink()
    program("arena", "run", "cup", "--jobs", 1, *args)
    theirs = [json.loads(program("arena", "show", "cup", n, "--json")) for n in range(1, 5)]
    for game in (*ours, *theirs):
        game["times"] = len(game["times"])
    assert ours == theirs
    return ours


@pytest.mark.parametrize("scenario", [(), ("--scenario", "classic")])
def test_the_starter_against_a_level(kit, program, scenario):
    kit("new", ".")
    games = assert_same_games(kit, program, python("bot.py"), "computer:2.5", *scenario)
    assert all("is worth" in "".join(game["output"]) for game in games)


@pytest.mark.parametrize("habit", ["crash", "exit", "illegal", "nonsense"])
def test_a_fault(kit, program, habit):
    games = assert_same_games(kit, program, puppet(habit), "computer:1")
    assert [bool(game["forfeit"]) for game in games] == [True, False, False, False]


@pytest.mark.parametrize("habit", ["late", "flood", "endless", "deaf"])
def test_a_late_answer(kit, program, habit):
    games = assert_same_games(kit, program, puppet(habit), puppet("steady"), "--margin", 3000)
    assert "in time (3100 ms)" in games[0]["forfeit"]


@pytest.mark.parametrize("habit", ["crlf", "stray", "noisy", "split"])
def test_untidy_output(kit, program, habit):
    games = assert_same_games(kit, program, puppet(habit), "computer:1")
    assert not any(game["forfeit"] for game in games)


@pytest.mark.posix(reason="it needs each language's tools, which are not installed under Wine")
@pytest.mark.parametrize("language", ["Python", "js", "java", "rust", "c"])
def test_each_starter_works_by_the_lines_that_new_prints(kit, language):
    *builds, check, _ = kit("new", "Zoë's $bot", "--language", language).stdout.splitlines()[1:]
    for line in builds:
        # Some compilers crash under the sanitizer that these tests preload.
        plain = {**os.environ, "LD_PRELOAD": ""}
        subprocess.run(line, shell=True, cwd=kit.folder, env=plain, check=True)
    assert "It played 40 legal moves" in kit(*shlex.split(check)[3:], *PATIENT).stdout


@pytest.mark.posix(reason="Node is not installed under Wine")
def test_a_bot_of_any_language_runs_in_its_own_folder(kit):
    kit("new", "mine", "--language", "js")
    (kit.folder / "mine/weights.txt").touch()
    bot = kit.folder / "mine/bot.js"
    bot.write_text(bot.read_text() + 'import("fs").then((fs) => fs.readFileSync("weights.txt"));')
    assert "The bot is ready" in kit("check", "mine/bot.js", *PATIENT).stdout
