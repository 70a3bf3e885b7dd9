"""The schema for editors has the reader's keys and limits, no more and no fewer."""

import copy
import json
import re
import subprocess
import sys

from helpers.scenarios import SHIPPED, ScenarioTest, mob, setup

SCHEMA = json.loads((SHIPPED / "scenario.schema.json").read_text())
RANGE = {"min": 2, "max": 2, "step": 1}
GANG = {"name": "Owls", "members": 1, "power": RANGE, "wealth": RANGE, "city_value": RANGE}
RULES = SCHEMA["properties"]["rules"]["properties"]

# Between them they use every key, with values so small that any one can be raised to its limit.
SMALL = {"weeks": 1, "crew_limit": 12, "city_income": 0, "wealth_per_point": 10**9}
DEALT = {
    "$schema": "scenario.schema.json",
    "format": 1,
    "name": "Dealt",
    "description": "",
    "rules": {**{key: rule["default"] for key, rule in RULES.items()}, **SMALL},
    "menu": [
        {"name": "fig", "price": 1, "fruit": {"weight_in_kg": 1}},
        {"name": "ham", "price": 1, "meat": {"weight_in_kg": 1, "fat_content": 0}},
        {"name": "pie", "price": 1, "strength": 1},
    ],
    "weapons": [{"name": "axe", "price": 1, "effect": "steal_amount", "amount": 1}],
    "deal": {
        **dict.fromkeys(("strength", "money", "wealth", "free_city_value"), RANGE),
        **{"crew": ["Soldier"], "home_city_value": 1, "gangs": [GANG], "free_cities": 1},
    },
}
MOB = mob("Ants", "Soldier", cities=[], wealth=0)
FIXED = {"format": 1, "rules": SMALL, "setup": setup(MOB, MOB, strength=1, money=1)}

# Where a limit depends on another value, the schema gives the widest. These changes bring out the
# highest maximum, and then the minimum is the one beside it.
WIDEST = {
    "deal.free_cities": {"deal.gangs": []},
    "deal.gangs.0.power": {
        "deal.gangs.0.members": 12,
        "deal.gangs.0.power.min": 12,
        "deal.gangs.0.power.max": 12,
    },
}
NARROWER_LOWS = {
    "weapons.0.amount": 1,
    **{f"deal.gangs.0.power{end}": 12 for end in ("", ".min", ".max")},
}


def resolved(schema):
    if "$ref" in schema:
        return resolved(SCHEMA["definitions"][schema["$ref"].split("/")[-1]])
    if "allOf" in schema:
        rest = {key: value for key, value in schema.items() if key != "allOf"}
        return {**resolved(schema["allOf"][0]), **rest}
    return schema


def parts(schema, value, path=()):
    """Each part of a scenario, with its path and the schema of its form."""
    schema = resolved(schema)
    if "anyOf" in schema:
        kind = {dict: "object", list: "array"}[type(value)]
        forms = [resolved(each) for each in schema["anyOf"]]
        yield from ((path, each, 0) for each in forms if "maximum" in each)
        schema = next(each for each in forms if each["type"] == kind)
    yield path, schema, value
    if isinstance(value, dict):
        for key in value:
            yield from parts(schema["properties"][key], value[key], (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value[: 3 if path == ("menu",) else 1]):
            yield from parts(schema["items"], item, (*path, str(index)))


def every_part():
    """The parts of both scenarios, each path and form once."""
    seen = set()
    for scenario in (DEALT, FIXED):
        for path, schema, value in parts(SCHEMA, scenario):
            if (path, str(schema.get("type"))) not in seen:
                seen.add((path, str(schema.get("type"))))
                yield scenario, ".".join(path), schema, value


def changed(scenario, changes):
    scenario = json.loads(json.dumps(scenario))  # Unlike deepcopy, it unshares repeated parts.
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split(".") if step)
        parent = scenario
        for step in steps:
            parent = parent[step]
        parent[last] = value
    return scenario


class SchemaTest(ScenarioTest):
    def complaint(self, scenario, changes):
        file = self.write(**changed(scenario, changes))
        return self.attempt("scenario", "check", file).stderr

    def test_the_manual_and_the_schema_have_the_table_of_rules(self):
        tool = SHIPPED.parent / "tools/copy_rule_table.py"
        result = subprocess.run([sys.executable, tool, self.program, "--check"])
        self.assertEqual(result.returncode, 0, "Run ./dev docs.")

    def test_each_object_has_the_keys_that_the_reader_lists(self):
        for scenario, path, schema, value in every_part():
            if isinstance(value, dict):
                with self.subTest(path):
                    listed = self.complaint(scenario, {f"{path}.zzz": 1}).split("keys here are: ")
                    self.assertCountEqual(listed[1].strip().split(", "), schema["properties"])

    def test_each_number_is_refused_past_the_limits_that_the_schema_gives(self):
        """The reader's complaint states both of its limits, so one try shows both."""
        for scenario, path, schema, _ in every_part():
            if "maximum" in schema and path != "format":
                with self.subTest(path):
                    low, high = schema["minimum"], schema["maximum"]
                    widest = WIDEST.get(re.sub(r"\.(min|max|step)$", "", path), {})
                    complaint = self.complaint(scenario, {**widest, path: high + 1})
                    low = NARROWER_LOWS.get(path, low)
                    self.assertIn(f" from {low} to {high}, found {high + 1}", complaint)

    def test_each_rule_is_taken_at_its_limits_and_has_its_default(self):
        standard = self.json("scenario", "new")["rules"]
        self.assertEqual(standard, {key: rule["default"] for key, rule in RULES.items()})
        for limit in ("minimum", "maximum"):
            rules = {key: rule[limit] for key, rule in RULES.items() if limit in rule}
            apart = ("weeks", "city_income", "wage") if limit == "maximum" else ()
            for keys in (rules.keys() - apart, *([key] for key in apart)):
                changes = {f"rules.{key}": rules[key] for key in keys}
                self.assertEqual(self.complaint(FIXED, changes), "")

    def test_each_list_is_taken_when_full_and_refused_with_one_more(self):
        for scenario, path, schema, value in every_part():
            if value and isinstance(value, list):
                with self.subTest(path):
                    items = [copy.copy(value[0]) for _ in range(schema["maxItems"] + 1)]
                    for index, item in enumerate(items):
                        if isinstance(item, dict) and "name" in item:
                            item["name"] += str(index)
                    self.assertEqual(self.complaint(scenario, {path: items[:-1]}), "")
                    self.assertIn(str(schema["maxItems"]), self.complaint(scenario, {path: items}))
