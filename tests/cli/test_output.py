"""Output that nobody can read ends a long job."""

from helpers.arena import puppet
from helpers.matches import MatchTest

LONG_MATCH = ("play", "computer:1", "--best-of", 65535)


class Output(MatchTest):
    def test_a_closed_pipe_ends_a_match_against_a_bot(self):
        game = self.start(*LONG_MATCH, "--bot", puppet(), "--margin", 60000)
        game.stdout.readline()
        game.stdout.close()
        self.assertEqual(game.wait(60), 1)
        self.assert_one_line(game.stderr.read(), "cannot write the output: Broken pipe")

    def test_a_full_disk_ends_a_job_before_its_first_step_is_followed_by_another(self):
        for command in ((*LONG_MATCH, "computer:1"), ("play", "Ann", "Bob"), ("perft", 7)):
            with self.subTest(command), open("/dev/full", "w") as full:
                self.refused("output: No space left", *command, stdout=full, stdin="rest\n")
        self.assertEqual(self.moves(1) + self.moves(2), [])

    def test_it_ends_the_engine_too(self):
        with open("/dev/full", "w") as full:
            engine = self.start("engine", stdout=full)
        engine.stdin.write("isready\n")
        engine.stdin.flush()
        self.assertEqual(engine.wait(60), 1)
