"""`underboss engine`, spoken to as a runner would."""

import re

from helpers.program import ProgramTest, typed

REST = "3a/3b/9c/9d/7e/7-/4-/6-/6-/6- 6,100,3,-/6,200,3,-"
WEALTH = "46000/56000/39000/45000/44000"
FINISHED = f"SSA/SSA/SUA/SCC/CCCS {WEALTH} {REST} 40 -"
ONE_FROM_A_WIPE_OUT = f"SSA/S/SUA/SCC/CCCS {WEALTH} {REST} 0 -"


class EngineTest(ProgramTest):
    def script(self, *lines, options=()):
        return self.output("engine", *options, stdin=typed(*lines)).splitlines()

    def answers(self, *lines, **options):
        return [
            line for line in self.script(*lines, **options) if not line.startswith("info depth")
        ]

    def until(self, engine, command, answer):
        """The lines that come, other than search reports, up to one that starts with `answer`."""
        print(command, file=engine.stdin, flush=True)
        lines = []
        while not lines or not lines[-1].startswith(answer):
            line = engine.stdout.readline()
            self.assertTrue(line, f"the engine ended before {answer}")
            lines += [] if line.startswith("info depth") else [line.strip()]
        return lines

    def test_it_introduces_itself(self):
        lines = self.script("ugi", "isready", "quit", "isready")
        self.assertRegex(
            "\n".join(lines), r"\Aid name .+\nid author .+\n(option name .+\n)+ugiok\nreadyok\Z"
        )

    def test_info_lines_have_depth_score_nodes_and_a_line(self):
        *reports, last = self.script("position startpos moves rest", "go depth 4")
        pattern = r"info depth (\d+) score cp -?\d+ nodes \d+ time \d+ nps \d+ pv (\S+)"
        found = [re.match(pattern, line) for line in reports]
        self.assertEqual([int(each[1]) for each in found], [1, 2, 3, 4])
        self.assertEqual(last, f"bestmove {found[-1][2]}")

    def test_every_kind_of_limit_gets_the_winning_move(self):
        limits = [
            "movetime 20",
            "depth 3",
            "nodes 500",
            "movetime 0",
            "p1time -5 p2time 9",
            "p1time 300 p2time 300 p1inc 5 p2inc 5",
            "infinite",
        ]
        lines = self.answers(
            f"position fen {ONE_FROM_A_WIPE_OUT}", *(f"go {each}" for each in limits)
        )
        self.assertEqual(lines, ["bestmove attack:b"] * len(limits))

    def test_queries_follow_the_position(self):
        queries = ("query p1turn", "query gameover", "query result")
        for position, expected in {
            "startpos": "true false none",
            "startpos moves rest": "false false none",
            f"fen {FINISHED}": "true true p2win",
            f"fen {ONE_FROM_A_WIPE_OUT} moves attack:b": "false true p1win",
        }.items():
            lines = self.script(f"position {position}", *queries)
            self.assertEqual(lines, [f"response {word}" for word in expected.split()])

    def test_a_finished_game_has_no_best_move(self):
        self.assertEqual(self.script(f"position fen {FINISHED}", "go infinite"), ["bestmove none"])

    def test_it_answers_while_it_thinks_and_moves_when_stopped(self):
        engine = self.start("engine")
        self.assertEqual(self.until(engine, "go infinite\nisready", "readyok"), ["readyok"])
        self.assertEqual(self.until(engine, "query p1turn", "response"), ["response true"])
        self.assertEqual(len(self.until(engine, "stop", "bestmove")), 1)
        self.assertEqual(self.until(engine, "stop\nisready", "readyok"), ["readyok"])
        self.assertEqual(self.finish(engine).returncode, 0)

    def test_quit_and_a_closed_input_end_any_search(self):
        for lines in (("go infinite", "quit"), ("go infinite",), ("go depth 99",)):
            self.assertRegex(self.script(*lines)[-1], r"\Abestmove \S+\Z")

    def test_untidy_lines_read_as_clean_ones(self):
        untidy = self.script(
            "\ufeffISREADY\r", "", "  \t\r", " position  startpos  moves\tREST\r", "query p1turn \r"
        )
        self.assertEqual(untidy, ["readyok", "response false"])

    def test_bad_input_is_reported_and_changes_nothing(self):
        for line, reason in {
            "dance": "unknown command 'dance'",
            "position": "expected 'startpos' or 'fen",
            "position fen SSA": "crews",
            "position startpos moves rest rest buy:bat": "move 3: buy:bat is not available",
            "setoption name Hash value 1": "no option 'Hash'",
            "setoption name Level value 7": "Level is from 1 to 6",
            "position startpos moves " + "x" * 10_000_000: "more than 65536 bytes",
            "\x00\x1b[2J": r"unknown command '\?\?\[2J'",
        }.items():
            complaint, answer = self.script("position startpos moves rest", line, "query p1turn")
            self.assertRegex(complaint, f"^info string .*{reason}")
            self.assertEqual(answer, "response false")

    def test_a_garbled_go_or_query_still_gets_its_answer(self):
        lines = self.answers("go depth 2 movetime soon", "stop", "query weather")
        self.assertEqual(
            [line.split()[0] for line in lines], ["info", "bestmove", "info", "response"]
        )

    def test_a_level_plays_as_it_does_in_the_terminal(self):
        self.output("play", "computer:2", "computer:2", "--deal", 0)
        moves = self.json("match", "show", 1)["games"][0]["moves"]
        lines = [
            f"position startpos moves {' '.join(moves[:ply])}\ngo movetime 900"
            for ply in range(len(moves))
        ]
        expected = [f"bestmove {move}" for move in moves]
        self.assertEqual(self.answers(*lines, options=("--level", 2)), expected)
        self.assertEqual(self.answers("setoption name level value 2", *lines), expected)
