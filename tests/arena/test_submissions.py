"""Taking submissions as they arrive."""

import json
import os
import tarfile
import venv
from pathlib import Path

from helpers.arena import FILE, PATIENT
from helpers.contest import RESTS, STARTERS, ContestTest, script, tarred, zipped

READS = script("MOVE = open('données.txt').read()", move="MOVE")
C_BOT = r"""#include <stdio.h>
const char *answer(char first);
int main(void) {
    for (char line[999]; fgets(line, sizeof line, stdin); fflush(stdout)) puts(answer(line[0]));
}"""
C_PART = """const char *answer(char c) {
    return c == 'u' ? "ugiok" : c == 'i' ? "readyok" : c == 'g' ? "bestmove rest" : ""; }"""


class Forms(ContestTest):
    def test_each_language(self):
        def starter(name):
            return "\ufeff" + (STARTERS / name).read_text().replace("\n", "\r\n")

        self.hand_in(
            {
                "py.py": starter("bot.py"),
                "js.js": starter("bot.js"),
                "rust it's.rs": starter("bot.rs"),
                "java.java": "package school.cup;\n" + (STARTERS / "Bot.java").read_text(),
                "c/play.c": C_BOT,
                "c/lib/answer.c": C_PART,
                "c/test_answer.c": "int main(void) { return 1; }",
                "-c++.cpp": f"#include <string>\n{C_PART}\n{C_BOT}\nstd::string unused;",
            }
        )
        # The tools' own settings lie in the real home folder.
        homes = {name: os.environ.get(name) for name in ("HOME", "RUSTUP_HOME", "PYENV_ROOT")}
        self.contest("computer:1", "--format", "gauntlet", env=homes)
        self.assert_all_play("computer:1", "py", "js", "rust it's", "java", "c", "-c++")

    def test_wrappings_litter_and_the_names_that_courses_give(self):
        inner = {
            "top/report.pdf": "",
            "top/my bot/bot.py": READS,
            "top/my bot/donne\u0301es.txt": "rest",
            "__MACOSX/top/._bot.py": "\0",
            "top/.idea/x.py": "",
            "top/venv/main.py": "",
        }
        self.hand_in(
            {
                "Zoë Roe.zip": zipped(inner),
                "tar.tar.gz": tarred(
                    {
                        "./real.txt": "rest",
                        "./bot.py": READS,
                        "./données.txt": (tarfile.SYMTYPE, "real.txt"),
                    }
                ),
                "windows.ZIP": zipped({"a\\bot.py": READS, "a\\données.txt": "rest"}),
                "Ann Lee_41_assignsubmission_file_/work.zip": zipped(inner),
                "Ann Lee_41_assignsubmission_onlinetext_/onlinetext.html": "",
                "Ann Lee_42_assignsubmission_file_bot.py": RESTS,
                "poebob_LATE_123_4567_bot-1.py": READS,
                "poebob_LATE_123_4568_données-1.txt": "rest",
                "helped/main.py": "import bot",
                "helped/bot.py": RESTS,
                "helped/train.py": "import bot\nexit(1)",
                "own/underboss.TXT": "# Mine\r\nBuild = cp start.in start\r\nrun: ./start\r\n",
                "own/start.in": "#!/bin/sh\r\nawk 'BEGIN { exit 0 }' && exec python3 one.py\r\n",
                "own/one.py": RESTS,
                "own/two.py": RESTS,
                "notes.txt": "",
                ".DS_Store": "",
            }
        )
        said = self.contest("computer:1", "--format", "gauntlet")
        self.assertRegex(
            said,
            r"\APassed over: notes.txt is no folder, archive or source file.\n"
            r"Warning: helped: 'main.py' is run, but 'train.py' could also be the bot.*\n\Z",
        )
        self.assert_all_play(
            "computer:1",
            "Zoë Roe",
            "tar",
            "windows",
            "Ann Lee",
            "Ann Lee #2",
            "poebob",
            "helped",
            "own",
        )

    def test_a_virtual_environment_of_any_name_and_size_is_left_behind(self):
        large = {f"venv/lib/{i}.py": "" for i in range(5200)}
        linked = {"env/bin/python": (tarfile.SYMTYPE, "/usr/bin/python3"), "env/pyvenv.cfg": ""}
        project = {"mine/bot.py": READS, "mine/données.txt": "rest"}
        self.hand_in(
            {
                "large.zip": zipped(large | project),
                "linked.tgz": tarred(linked | project),
                "in place.zip": zipped(project | {"mine/Lib/main.py": "", "mine/pyvenv.cfg": ""}),
                "folder/bot.py": RESTS,
            }
        )
        venv.create(self.folder / "class/folder/env", symlinks=True)
        self.assertEqual(self.contest("computer:1", "--format", "gauntlet"), "")
        self.assert_all_play("computer:1", "large", "linked", "in place", "folder")

    def test_all_that_a_build_makes_is_there_when_the_bot_runs(self):
        build = "python3 -m venv --without-pip venv && ln -s nowhere broken && ln -s venv .cache"
        self.hand_in(
            {
                "ann/underboss.txt": f"build: {build}\nrun: venv/bin/python bot.py",
                "ann/bot.py": script("assert sys.prefix == '/bot/venv' and os.listdir('.cache')"),
            }
        )
        self.contest("computer:1")
        self.assert_all_play("computer:1", "ann")

    def test_accents_in_a_zip_that_does_not_name_its_encoding(self):
        for system, name in {
            "explorer": "données".encode("cp850"),
            "finder": "donne\u0301es".encode(),
        }.items():
            blank = "x" * len(name)  # Python would mark any other name as UTF-8.
            archive = zipped({"bot.py": READS, f"{blank}.txt": "rest"})
            self.hand_in({f"{system}.zip": archive.replace(blank.encode(), name)})
        self.contest()
        self.assert_all_play("explorer", "finder")

    def test_files_from_canvas_are_found_under_the_names_that_the_bot_uses(self):
        uuid = "0f8fad5b-d9cb-469f-a165-70867728950e"
        joins = script(
            "MOVE = open('layer-1.txt').read() + open('layer-2.txt').read()", move="MOVE"
        )
        self.hand_in(
            {
                f"often_1001_501_bot-{uuid}.py": script("import helper"),
                f"often_1001_502_helper-{uuid}.py": "",
                "layers_7_8_bot.py": joins,
                "layers_7_9_layer-1.txt": "re",
                "layers_7_10_layer-2.txt": "st",
                "anon_Ab3xZ_11_bot-1.py": joins,
                "anon_Ab3xZ_12_layer-1-1.txt": "re",
                "anon_Ab3xZ_13_layer-2.txt": "st",
            }
        )
        self.assertEqual(self.contest(), "")
        self.assert_all_play("often", "layers", "anon_Ab3xZ")

    def test_an_archive_is_opened_when_no_program_lies_beside_it(self):
        self.hand_in(
            {
                "notes/work.zip": zipped({"mine/bot.py": READS, "mine/données.txt": "rest"}),
                "notes/notes.txt": "",
                "notes/pictures/board.png": "",
                "flat_1001_501_work.zip": zipped({"mine/bot.py": READS}),
                "flat_1001_502_données.txt": "rest",
                "data/src/bot.py": script("open('weights.gz')"),
                "data/weights.gz": "",
            }
        )
        self.contest()
        self.assert_all_play("notes", "flat", "data")

    def test_each_bad_one_is_left_out_alone(self):
        outside = self.folder / "outside"
        bad = {
            "up.zip": (zipped({"a/../../outside": ""}), "path 'a/../../outside' leaves its folder"),
            "root.tgz": (tarred({str(outside): ""}), "leaves its folder"),
            "soft.tgz": (tarred({"a/l": (tarfile.SYMTYPE, "../../x")}), "link 'a/l' leaves its"),
            "hard.tgz": (tarred({"l": (tarfile.LNKTYPE, str(outside))}), "leaves its folder"),
            "fifo.tgz": (tarred({"f": (tarfile.FIFOTYPE, "")}), "not an ordinary file"),
            "large.zip": (zipped({"a": bytes(101 << 20)}), "more than 100 MiB"),
            "many.zip": (zipped({f"{i}": "" for i in range(5001)}), "more than 5000 files"),
            "git.zip": (zipped({f".git/{i}": "" for i in range(100_001)}), "100000 entries"),
            "deep.zip": (zipped({"a/" * 40 + "b": ""}), "more than 32 deep"),
            "cut.zip": (zipped({"bot.py": RESTS * 9})[:90], "cannot read"),
            "text.zip": (b"hello", "archive cannot be read"),
            "none.zip": (zipped({"essay.pdf": ""}), "no program in Python"),
            "two.zip": (zipped({"a.py": RESTS, "b.py": RESTS}), "either 'a.py' or 'b.py'"),
            "recipe.zip": (zipped({"underboss.txt": "\nmake"}), "underboss.txt: line 2: expected"),
            "level.zip": (zipped({"underboss.txt": "run: computer:6"}), "status 127"),
            "typo.c": (
                "int main(void) { return nothing; }",
                "did not build: .*nothing.*undeclared",
            ),
            "crash.py": ("import absent", "exited with status 1"),
        }
        self.hand_in({"good.py": RESTS} | {name: contents for name, (contents, _) in bad.items()})
        self.assertIn("No module named 'absent'", self.contest("computer:1"))
        reasons = self.left_out()
        for name, (_, reason) in bad.items():
            self.assertRegex(reasons.pop(Path(name).stem), reason)
        self.assertEqual((reasons, self.report()["games"], outside.exists()), ({}, 2, False))

    def test_a_submission_is_built_once_and_never_changed(self):
        recipe = f"build: echo built >> {self.folder}/builds\nrun: python3 bot.py"
        self.hand_in({"ann/underboss.txt": recipe, "ann/bot.py": script("open('log', 'w')")})
        for options in ([], [], ["--update"]):
            self.contest("computer:1", "computer:2", "--no-sandbox", *options)
        self.assert_all_play("ann", "computer:1", "computer:2")
        self.assertEqual((self.folder / "builds").read_text(), "built\n")
        self.assertCountEqual(os.listdir(self.folder / "class/ann"), ["underboss.txt", "bot.py"])

    def test_the_whole_class_is_checked_up_to_the_last_week(self):
        self.hand_in({"ann.py": RESTS, "bob.py": script(on_move="1 / (39 - ply)"), "cy.c": "?"})
        command = "arena", "check", "--submissions", "class", *PATIENT
        result = self.attempt(*command, status=1)
        self.assertRegex(
            result.stdout,
            r"(?s)^ok +ann.*FAIL  bob .bob.py. exited.* 39 .*ZeroDivisionError"
            r".*FAIL  cy .cy.c. did not build",
        )
        self.assertEqual(result.stderr, "underboss: 2 of 3 bots are not ready\n")
        rows = json.loads(self.attempt(*command, "--json", status=1).stdout)
        self.assertEqual(
            [(row["moves"], not row["fault"]) for row in rows],
            [(40, True), (40, False), (0, False)],
        )
        self.hand_in({"dee/bot.py": RESTS})
        self.assertIn("ready for the arena", self.output("arena", "check", "class/dee/", *PATIENT))
        self.assertFalse((self.folder / FILE).exists())
