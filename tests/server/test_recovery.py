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

    def test_an_unreadable_match_is_listed_as_damaged_and_can_be_deleted(self):
        alone, shared, sound = self.create("Ann", "computer:1"), self.create(), self.create()
        self.sql(f"UPDATE games SET moves = 'attack:z' WHERE match_id = {alone.id}")
        self.sql("INSERT INTO rules SELECT 9, 999, scenario FROM rules")
        self.sql(f"UPDATE matches SET rules_id = 9 WHERE id = {shared.id}")
        listed = self.get(f"/api/matches?ids={alone.id},{shared.id},{sound.id}")
        self.assertEqual([match.get("damaged") for match in listed], [True, True, None])
        self.expect(401, "DELETE", alone.path, token=shared.tokens[0])
        self.expect(200, "DELETE", alone.path, token=alone.tokens[0])
        self.expect(202, "DELETE", shared.path, token=shared.tokens[0])
        self.expect(200, "DELETE", shared.path, token=shared.tokens[1])
        self.assertEqual(len(self.json("match", "list")), 1)

    def test_moves_that_overflow_the_queue_do_not_wait_for_a_scan_of_the_database(self):
        """A scan would reach the newest match first, and these only after ten minutes."""
        matches = [self.create("Ann", "computer:5") for _ in range(150)]
        self.sql(
            "WITH RECURSIVE ids(id) AS (SELECT 1000 UNION SELECT id + 1 FROM ids WHERE id < 200000)"
            " INSERT INTO matches (id, origin, created, best_of, rules_id, deal)"
            " SELECT id, 'web', 0, 1, 1, 0 FROM ids"
        )
        self.sql(
            "INSERT INTO seats (match_id, seat, name, level)"
            " SELECT id, 1, 'C', 2 FROM matches WHERE id >= 1000"
        )
        body = {"game": 1, "ply": 0, "move": "rest"}
        with self.database_locked():
            sent = [self.send("POST", f"{m.path}/moves", body, m.tokens[0]) for m in matches]
        self.assertEqual({read_answer(each).status for each in sent}, {200})
        self.wait_for_sql(
            "SELECT 1 WHERE 150 = (SELECT count(*) FROM games WHERE moves LIKE '% %')"
        )
