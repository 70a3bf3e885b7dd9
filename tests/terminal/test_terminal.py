"""Playing at a real terminal of 80 by 24."""

import os
import signal

from helpers.matches import TWO_PEOPLE, MatchTest
from helpers.program import typed
from helpers.terminal import Terminal, width

ANN = r"Ann \(a\), your move>"
BOB = r"Bob \(b\), your move>"


class AtTheTerminal(MatchTest):
    def begin(self, *command, **options):
        terminal = Terminal(self, *(command or TWO_PEOPLE), **options)
        terminal.wait_for(r"Type a move's number.*Press Enter to start\.$")
        terminal.enter()
        terminal.wait_for("your move>$")
        return terminal

    def test_the_last_move_the_board_and_the_menu_share_the_window(self):
        terminal = self.begin("play", "Ann", "computer:1", "--deal", 0)
        terminal.enter("recruit")
        screen = terminal.wait_for(f"Week 2 of.*{ANN}$")
        self.assertRegex(screen, r"(?s)Computer \(level 1\) \w+.*Week 2 of.* 1 \w+.* rest ")

    def test_columns_line_up_with_accented_and_wide_names(self):
        lines = self.begin("play", "Jose\u0301", "李雷", "--deal", 0).screen().splitlines()
        ends = {"  Player": "Money", "a José": "100", "b 李雷": "200"}
        columns = [
            width(line[: line.index(end) + len(end)])
            for start, end in ends.items()
            for line in lines
            if line.startswith(start)
        ]
        self.assertEqual(columns, [columns[0]] * 3)

    def test_tab_completes_a_move_and_lists_the_choices(self):
        terminal = self.begin()
        terminal.press("s", "t", "Tab")
        terminal.wait_for(f"{ANN} steal:$")
        terminal.press("Tab")
        terminal.wait_for(f"steal:b  steal:c  steal:d  steal:e\n{ANN} steal:$")
        terminal.enter("c")
        terminal.wait_for(f"{BOB}$")
        self.assertEqual(self.moves(), ["steal:c"])

    def test_the_up_arrow_brings_back_the_last_line(self):
        terminal = self.begin()
        terminal.enter("recruit")
        terminal.wait_for(f"{BOB}$")
        terminal.press("Up", "Enter")
        terminal.wait_for("Bob recruited")
        self.assertEqual(self.moves(), ["recruit", "recruit"])

    def answer(self, terminal, line, question, reply):
        terminal.enter(line)
        terminal.wait_for(rf"{question} \[y/N\]$")
        terminal.enter(reply)

    def test_a_losing_attack_is_played_only_after_a_yes(self):
        terminal = self.begin()
        self.answer(terminal, "attack e", r"you LOSE 5 to 11.*anyway\?", "")
        terminal.wait_for(f"anyway.*{ANN}$")
        self.assertEqual(self.moves(), [])
        self.answer(terminal, "attack e", r"anyway\?", "y")
        terminal.wait_for(f"{BOB}$")
        self.assertEqual(self.moves(), ["attack:e"])

    def test_a_result_waits_to_be_read_before_the_next_game(self):
        terminal = self.begin(*TWO_PEOPLE, "--best-of", 3)
        self.answer(terminal, "resign", r"this game\?", "yes")
        terminal.wait_for(r"Ann resigned.*Press Enter for the next game\.$")
        terminal.enter()
        terminal.wait_for(r"Game 2 of 3.*Bob \(a\), your move>$")
        self.assertEqual(self.scores(), [0, 1])

    def test_control_d_saves_and_leaves(self):
        terminal = self.begin()
        terminal.press("C-d")
        self.assertIn("underboss play --resume 1", terminal.wait_for_exit())

    def test_control_c_loses_nothing_and_gives_the_terminal_back(self):
        terminal = self.begin()
        terminal.enter("rest")
        terminal.wait_for(f"{BOB}$")
        terminal.press("C-c")
        terminal.wait_for(r"\[exit \d+\]")
        terminal.type("echoed")
        terminal.wait_for("echoed$")
        self.assertEqual(self.moves(), ["rest"])

    def test_it_has_colour_unless_that_is_turned_off(self):
        cases = [({}, True), ({"NO_COLOR": ""}, True)]
        cases += [({"NO_COLOR": 1}, False), ({"TERM": "dumb"}, False)]
        for env, coloured in cases:
            with self.subTest(env):
                self.assertEqual("\033[" in self.begin(env=env).screen(colour=True), coloured)

    def test_any_name_plays_in_any_locale(self):
        for locale in ("C", "POSIX", "", "xx_XX.ISO-8859-1"):
            with self.subTest(locale):
                env = {"LANG": locale, "LC_ALL": locale}
                terminal = self.begin("play", "José", "李雷", env=env)
                terminal.wait_for(r"José \(a\), your move>$")
                terminal.enter("rob 李雷")
                terminal.wait_for(r"(José stole|steal:b is not available)")

    def test_a_signal_ends_only_the_game_and_gives_the_terminal_back(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number):
                terminal = self.begin()
                os.kill(terminal.program_id(), number)
                terminal.wait_for_exit(128 + number)
                terminal.type("echoed")
                terminal.wait_for("echoed$")

    def test_the_prompt_comes_back_after_a_stop(self):
        terminal = self.begin()
        terminal.press("C-z")  # With no shell to continue it, the system lets it go on at once.
        terminal.wait_for(f"{ANN}.*{ANN}$")
        terminal.press("r", "e", "c", "Tab")
        terminal.wait_for(f"{ANN} recruit$")

    def test_the_latest_two_moves_stay_in_view(self):
        for rival in ("computer:2", "Bob"):
            terminal = self.begin("play", "Ann", rival, "--deal", 2870725611)
            moves = ["promote:3", "recruit", "eat:chicken", *["attack night owls"] * 3]
            for week, move in enumerate(moves, 1):
                terminal.enter(move)
                if rival == "Bob":
                    terminal.wait_for(f"Week {week} of.*{BOB}$")
                    terminal.enter("rest")
                screen = terminal.wait_for(f"Week {week + 1} of.*{ANN}$")
            latest = r"(?s)Ann attacked the Night Owls.*wiped\s+out.*\n(Bob|Computer).*Week 7 of"
            self.assertRegex(screen, latest)
            terminal.enter("rules")
            terminal.enter("board")
            self.assertRegex(terminal.wait_for(f"Week 7 of.*{ANN}$"), latest)

    def test_they_follow_the_menu_in_a_window_too_short_for_it(self):
        terminal = self.begin(rows=12)
        terminal.enter("recruit")
        terminal.wait_for(f"{BOB}$")
        terminal.enter("rest")
        terminal.wait_for(rf"Ann recruited \w+\.\nBob rested[^\n]*\n{ANN}$")

    def test_the_clock_ends_the_game_at_the_prompt(self):
        self.output("play", "Ann", "Bob", "--clock", "1+0", stdin=typed("rest"))
        terminal = Terminal(self, "play", "--resume")
        terminal.wait_for(r"Bob \(b\).*your move>")  # Each player's first move is not timed.
        terminal.enter("rest")
        screen = terminal.wait_for("Bob wins, as Ann ran out of time")
        self.assertRegex(screen, r"Ann \(a\), 0:0[01] against 0:01, your move>")
