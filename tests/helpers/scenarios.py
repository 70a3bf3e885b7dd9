"""Scenario files for tests, and cheap weights for them."""

import json

from helpers.program import TESTS, ProgramTest

SHIPPED = TESTS.parent / "scenarios"


def mob(name, *roles, **more):
    members = [{"name": f"{name} {i}", "role": role, "age": 30} for i, role in enumerate(roles)]
    return {"name": name, "boss": {"name": f"Don {name}", "age": 50}, "members": members, **more}


def setup(*mobs, **more):
    """A fixed start: by default two equal mobs and one free city."""
    mobs = mobs or (mob("Ants", "Soldier"), mob("Bees", "Soldier"))
    return {"mobs": list(mobs), "free_cities": [{"name": "Reno", "value": 4}], **more}


class ScenarioTest(ProgramTest):
    def write(self, file="mine.json", **scenario):
        (self.folder / file).write_text(json.dumps({"format": 1, **scenario}))
        return file

    def trained(self, games=20, **scenario):
        """Writes a scenario and caches weights for it, which spares the program's own training."""
        file = self.write(**scenario)
        self.output("train", "--scenario", file, "--games", games, "--jobs", 1)
        return file
