"""A deadline's versions, played as a tournament on several machines."""

import shlex
import subprocess

from helpers.arena import PATIENT
from helpers.contest import RESTS, zipped
from helpers.course import COURSE, CRASHES, GREEDY, CourseTest


class Export(CourseTest):
    def test_gnu_parallel_plays_the_export_in_shards(self):
        self.new_course()
        self.add(
            {"Ann Lee.zip": zipped({"a/bot.py": GREEDY}), "Bob Roy.py": RESTS, "Cy Wu.py": CRASHES}
        )
        self.course("deadline", "final")
        self.refused("not been checked", "course", "export", COURSE, "final", "final")
        self.course("run")
        self.add({"Ann Lee.py": RESTS})
        self.assertIn("Left out: Cy Wu", self.course("export", "final", "final").stderr)
        self.refused("new or empty", "course", "export", COURSE, "final", "final")
        run = [self.program, "arena", "run", "part{}.arena", "--submissions", "final", "--games", 8]
        command = shlex.join(map(str, [*run, *PATIENT])).replace("'", "") + " --shard {}/2"
        options = {
            "cwd": self.folder,
            "env": self.environment,
            "capture_output": True,
            "check": True,
        }
        subprocess.run(["parallel", command, ":::", "1", "2"], **options)
        standings = self.json("arena", "report", "part1.arena", "part2.arena")["standings"]
        self.assertEqual(
            [(row["name"], row["wins"]) for row in standings], [("Ann Lee", 8), ("Bob Roy", 0)]
        )
