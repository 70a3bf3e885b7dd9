"""Restarts, other processes, failing files and clients that leave."""

from helpers.server import ServerTest, next_event, read_answer


class Recovery(ServerTest):
    def test_an_answered_move_and_its_tokens_survive_a_kill(self):
        match = self.create()
        self.move(match, 0, 0, "recruit")
        self.server.kill()
        self.server.wait()
        self.serve()
        self.assertEqual(self.move(match, 1, 1)["games"][0]["moves"], ["recruit", "rest"])

    def test_a_computer_makes_the_move_that_it_owed(self):
        self.create("Ann", "computer:2")
        self.shut_down()
        self.sql("UPDATE games SET moves = 'rest'")
        self.serve()
        self.wait_for_sql("SELECT 1 FROM games WHERE moves LIKE 'rest %'")

    def test_changes_from_the_command_line_reach_a_stream(self):
        match, other = self.create(), self.create()
        stream, other_stream = self.watch(match), self.watch(other)
        self.attempt("play", "--resume", match.id, stdin="recruit\n", status=0)
        self.assertEqual(next_event(stream)[1]["games"][0]["moves"], ["recruit"])
        self.output("match", "delete", other.id)
        self.assertEqual(next_event(other_stream), ("deleted", {}))

    def test_sigterm_ends_streams_and_answers_waiting_changes(self):
        match = self.create()
        stream = self.watch(match)
        with self.database_locked():
            waiting = self.send("POST", f"{match.path}/resign", {"game": 1}, match.tokens[0])
            self.get(match.path)
            self.shut_down()
        self.assertEqual(read_answer(waiting).status, 503)
        self.assertEqual(next_event(stream), None)
        self.assertFalse(self.json("match", "show", match.id)["finished"])

    def test_clients_may_leave_or_run_ahead_of_their_answers(self):
        match = self.create()
        self.watch(match).close()
        with self.database_locked():
            self.send("POST", f"{match.path}/resign", {"game": 1}, match.tokens[0]).close()
            eager = self.connect()
            headers = f"Host: localhost\r\nAuthorization: Bearer {match.tokens[0]}\r\n\r\n"
            for method in ("DELETE", "GET"):
                eager.sendall(f"{method} {match.path} HTTP/1.1\r\n{headers}".encode())
                self.get(match.path)
        next(line for line in eager.makefile("rb") if b"HTTP/1.1 200" in line)
        self.assertTrue(self.get(match.path)["finished"])

    def test_a_failed_commit_is_neither_confirmed_nor_broadcast(self):
        match = self.create()
        stream = self.watch(match)
        self.sql("CREATE TRIGGER jam BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'jam'); END")
        error = self.move(match, 0, 0, "recruit", status=500)["error"]
        self.assertNotIn("matches.db", error)
        self.sql("DROP TRIGGER jam")
        self.move(match, 0, 0, "rest")
        self.assertEqual(next_event(stream)[1]["games"][0]["moves"], ["rest"])
        self.shut_down(log="matches.db: jam")
