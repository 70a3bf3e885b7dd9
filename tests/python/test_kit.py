"""`python -m underboss`, as a student uses it."""

import base64
import itertools
import json
import re
import types

import pytest
import underboss
from conftest import ROOT
from kit import PATIENT
from underboss import engine

AWKWARD = "Zoë's first böt"


def test_a_new_bot_passes_the_check_in_a_folder_with_spaces_and_accents(kit):
    assert "check" in kit("new", AWKWARD).stdout
    report = kit("check", f"{AWKWARD}/bot.py", *PATIENT).stdout
    assert "It played 40 legal moves" in report
    assert "underboss.engine" not in report


def test_new_never_overwrites(kit):
    kit("new", ".")
    (kit.folder / "bot.py").write_text("mine")
    assert "exists already" in kit("new", ".", status=1).stderr
    assert (kit.folder / "bot.py").read_text() == "mine"


def test_run_ends_with_the_score_its_interval_and_the_habits(kit):
    result = kit("run", "Computer : 2", kit.bot(""), "--games", 4, *PATIENT)
    assert "bot.py won 0 of 4 games against Computer : 2: 0% (95% interval 0% to 49%)" in " ".join(
        result.stdout.split()
    )
    assert re.search(
        r"habits of bot.py.*\n1\. Buying too late: \d+ mistakes, about \d+.*\s+Resting ",
        result.stdout,
    )
    assert "4 of 4 games, 0 won" in result.stderr


def test_output_is_kept_with_its_move_and_the_game_knows_its_moves(kit):
    chatty = kit.bot("print('é', len(game.moves), end='')")
    first, second = kit.games(chatty, "computer:1")
    assert first["output"] == [f"é {i}\n" if i % 2 == 0 else "" for i in range(len(first["moves"]))]
    assert second["output"][:4] == ["", "é 1\n", "", "é 3\n"]
    assert len(first["times"]) == len(first["moves"])


def test_a_flood_of_output_is_cut_at_the_stated_limits(kit):
    bot = kit.bot("print('x' * 300_000, 'end')")
    output = kit.games(bot, kit.bot("", name="quiet.py"))[0]["output"][::2]
    assert re.fullmatch(
        r"\[Only the last 2 KiB of a move are kept.\]\nx{2042,2043} end\n", output[15]
    )
    assert output[16:] == ["[Not kept: the limit is 32 KiB a game.]\n"] * 4


def test_a_python_file_runs_in_its_own_folder(kit):
    (kit.folder / "mine").mkdir()
    (kit.folder / "mine" / "weights.txt").write_text("7")
    kit("check", kit.bot("", "open('weights.txt').close()", "mine/bot.py"), *PATIENT)


def test_two_bots_of_one_name_are_told_apart(kit):
    for folder in ("old", "new"):
        kit("new", folder)
    assert kit.games("new/bot.py", "old/bot.py")[0]["players"] == ["new/bot.py", "old/bot.py"]
    assert kit.games("new/bot.py", "new/bot.py")[0]["players"] == ["bot.py", "bot.py #2"]


def test_a_crash_is_reported_last_with_its_traceback(kit):
    bot = kit.bot("if game.week == 3: 1 / 0")
    report = kit("run", bot, "computer:1", "--games", 2, *PATIENT).stdout
    assert "\nbot.py forfeited 2 of 2 games.\nIn week 3 of game 1 it exited" in report
    assert report.rstrip().endswith("ZeroDivisionError: division by zero")
    complaint = kit("check", bot, *PATIENT, status=1).stderr
    assert re.search(
        r"(?s)in this position.*ZeroDivisionError.*\nunderboss: bot.py exited", complaint
    )


def test_check_warns_of_what_will_differ_in_a_contest(kit):
    late_import = kit.bot("if game.week == 9: from underboss import engine")
    assert "WARN  It imports underboss.engine" in kit("check", late_import, *PATIENT).stdout
    slow = kit.bot("if game.week == 1: time.sleep(seconds * 0.9)")
    assert "the time limit, and" in kit("check", slow, *PATIENT).stdout
    roomy = kit("check", kit.bot(""), *PATIENT, "--movetime", 600_000).stdout
    assert "WARN" not in roomy


def test_the_page_holds_each_moves_output(kit):
    kit("run", kit.bot("print('week', game.week)"), "computer:1", "--html", "é.html", *PATIENT)
    page = (kit.folder / "é.html").read_text(encoding="utf-8")
    (data,) = re.findall(r'id="games">(.*?)</script>', page)
    games = json.loads(base64.b64decode(data))["games"]
    assert (len(games), games[0][7]["output"][:3]) == (10, ["week 1\n", "", "week 2\n"])


def test_page_writes_the_whole_game(kit):
    kit("page", "game.html")
    assert 'id="module"' in (kit.folder / "game.html").read_text(encoding="utf-8")


def test_a_person_plays_by_number_or_name_and_sees_the_bots_output(kit):
    game = underboss.Game(7)
    typed = f"fly\n99\nundo\nhint\n1\nundo\nRob the {game.mobs['c'].name}\n" + "rest\n" * 19
    shown = kit(
        "play", kit.bot("print('hm', game.week)"), "--deal", 7, *PATIENT, typed=typed
    ).stdout
    for words in ("numbered from 1", "no move to take back", "Try '", "recruited", "  | hm 20\n"):
        assert words in shown
    for move in ["steal:c", *["rest"] * 39]:
        game.play(move)
    assert game.winner == "a"
    assert re.search(rf"Player wins.*{game.scores['a']}", shown.splitlines()[-1])


def test_play_meets_level_2_and_ends_with_its_input(kit):
    assert "against computer:2" in kit("play", *PATIENT, typed="rest\n").stdout


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (("check", "absent.py"), 1, "there is no file"),
        (("check", "my absent file.py"), 1, "there is no file"),
        (("check", "absent-program"), 1, "no program called absent-program"),
        (("check", "pythonx bot.py"), 1, "no program called pythonx"),
        (("check", "Level2"), 1, "write computer:2"),
        (("check", "empty.py"), 1, "does it call run_bot(choose)?"),
        (("check", "."), 1, "is a folder"),
        (("check", "Bot.java"), 1, "Build it with javac Bot.java, and give Bot.class as the bot"),
        (("check", "node 'bot.js"), 1, "no closing quotation"),
        (("check", "cd x && ./bot"), 1, "no shell"),
        (("check", " "), 1, "empty"),
        (("check", "mute.py", "--startup", 300), 1, "did not answer 'ugi'"),
        (("check", "bot.py", "--scenario", "absent.json"), 1, "absent.json: No such file"),
        (("run", "mute.py", "computer:1", "--startup", 300), 1, "did not answer 'ugi'"),
        (("run", "bot.py", "computer:9"), 1, "'computer:9' is no level"),
        (("run", "bot.py", "computer:1", "--games", 3), 2, "must be even"),
        (("run", "bot.py", "computer:1", "--seed", -1), 2, "from 0 to 4294967295"),
        (("run", "bot.py", "computer:1", "--html", "bot.py"), 1, "must end in .html"),
        (("run", "bot.py", "computer:1", "--html", "x/y.html"), 1, "no folder"),
        (("run", "bot.py"), 2, "required: RIVAL"),
        (("new", "x", "--language", "cobol"), 2, "python"),
        (("fly",), 2, "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(kit, args, status, words):
    kit.bot("")
    (kit.folder / "Bot.java").touch()
    (kit.folder / "empty.py").touch()
    (kit.folder / "mute.py").write_text("import time; time.sleep(600)")
    result = kit(*args, status=status)
    (line,) = result.stderr.splitlines()
    assert (result.stdout, line[:11]) == ("", "underboss: ")
    assert words in line


def test_the_manual_leads_to_a_bot_that_beats_level_2(kit):
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    (worth,) = re.findall(r"```python\n(def worth.*?)```", manual, re.DOTALL)
    kit("new", "mybot")
    bot = kit.folder / "mybot/bot.py"
    bot.write_text(re.sub(r"(?s)def worth.*?\n\n\n", worth + "\n\n", bot.read_text()))
    report = kit("run", bot, "computer:2", "--games", 40, *PATIENT).stdout
    assert "That shows that bot.py is stronger" in report


def test_the_manuals_searching_bot_wins_and_keeps_to_its_seconds():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    (source,) = re.findall(r"```python\n(# bot.py.*?)```", manual, re.DOTALL)
    bot = {"__name__": "bot"}
    exec(source, bot)
    # This clock moves on by a millisecond whenever it is read.
    ticks = itertools.count()
    bot["time"] = types.SimpleNamespace(perf_counter=lambda: next(ticks) / 1000)
    game = underboss.Game(7)
    while not game.winner:
        started = next(ticks)
        game.play(bot["choose"](game, 0.1) if game.to_move == "a" else engine.choose(game, 1))
        assert next(ticks) - started < 100
    assert game.winner == "a"


def test_a_call_of_input_fails_at_once(kit):
    result = kit("check", kit.bot("input()"), *PATIENT, status=1)
    assert "cannot use input()" in result.stderr and "while choosing a move" in result.stderr
