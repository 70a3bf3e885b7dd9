"""Copies the table of rule numbers from the program into the manual and the schema.

Run it as ./dev docs. With --check it changes nothing, and fails if a copy is out of date.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs/scenarios.md"
SCHEMA = ROOT / "scenarios/scenario.schema.json"
HEADING = "| Key | Default | Limits | Meaning |\n| --- | --- | --- | --- |\n"

Json = dict[str, Any]


def shown(value: int) -> str:
    return json.dumps(value) if isinstance(value, bool) else f"{value:,}"


def manual_row(rule: Json) -> str:
    is_flag = isinstance(rule["default"], bool)
    limits = "true or false" if is_flag else f"{rule['min']:,} to {rule['max']:,}"
    return f"| `{rule['key']}` | {shown(rule['default'])} | {limits} | {rule['meaning']} |\n"


def schema_entry(rule: Json) -> Json:
    form: Json = {"$ref": "#/definitions/amount"}
    limits = {"allOf": [form], "minimum": rule["min"], "maximum": rule["max"]}
    kind = {"type": "boolean"} if isinstance(rule["default"], bool) else limits
    return {"description": rule["meaning"], **kind, "default": rule["default"]}


def main(program: str, *options: str) -> int:
    rules = json.loads(subprocess.check_output([program, "scenario", "keys", "--json"]))
    old_manual, old_schema = MANUAL.read_text(), json.loads(SCHEMA.read_text())
    table = HEADING + "".join(map(manual_row, rules))
    manual = re.sub(re.escape(HEADING) + r"(\|.*\n)*", lambda _: table, old_manual)
    schema = json.loads(SCHEMA.read_text())
    schema["properties"]["rules"]["properties"] = {r["key"]: schema_entry(r) for r in rules}
    if "--check" in options:
        return 0 if (manual, schema) == (old_manual, old_schema) else 1
    MANUAL.write_text(manual)
    SCHEMA.write_text(json.dumps(schema, indent=2) + "\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
