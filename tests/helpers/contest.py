"""A class's submissions, for the tests of a contest."""

import io
import tarfile
import zipfile

from helpers.arena import FILE, PATIENT, ArenaTest
from helpers.program import TESTS

STARTERS = TESTS.parent / "examples" / "bots"


def script(before="", on_move="", move="'rest'"):
    """A bot in Python. `on_move` sees the position as `fen`, and its moves made as `ply`."""
    return f"""import os, sys, time
{before}
for line in sys.stdin:
    if line.startswith("position"):
        fen = line[13:].strip()
        ply = int(fen.split()[4])
    elif line.startswith("go"):
        {on_move or "pass"}
        print("bestmove", {move}, flush=True)
    elif line.strip() in ("ugi", "isready"):
        print("ugiok" if line[0] == "u" else "readyok", flush=True)
"""


RESTS = script()


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, contents in files.items():
            writer.writestr(name, contents)
    return archive.getvalue()


def tarred(files):
    """A value is a file's text, or else the type and target of a link."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as writer:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            if isinstance(contents, str):
                entry.size = len(contents.encode())
                writer.addfile(entry, io.BytesIO(contents.encode()))
            else:
                entry.type, entry.linkname = contents
                writer.addfile(entry)
    return archive.getvalue()


class ContestTest(ArenaTest):
    def hand_in(self, files):
        for name, contents in files.items():
            path = self.folder / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    def contest(self, *args, status=0, file=FILE, **options):
        """Returns what it said on standard error."""
        command = "arena", "run", file, "--submissions", "class", "--games", 2, *PATIENT, *args
        return self.attempt(*command, status=status, **options).stderr

    def report(self):
        return self.json("arena", "report", FILE)

    def left_out(self):
        return {each["name"]: each["reason"] for each in self.report()["left_out"]}

    def assert_all_play(self, *names):
        self.assertEqual(self.left_out(), {})
        self.assertEqual([game["forfeit"] for game in self.games() if game["forfeit"]], [])
        self.assertCountEqual([row["name"] for row in self.report()["standings"]], names)
