"""Rules, from whatever a `scenario` argument gives."""

import functools
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._rules import Rules

Scenario = str | os.PathLike[str] | Mapping[str, Any] | None

BUILT_IN = ("classic", "long", "quick")
MOST_BYTES = 1 << 20

rules_of_text = functools.lru_cache(maxsize=32)(Rules)


def read_file(path: Path) -> str:
    name = str(path).strip().lower()
    if name in BUILT_IN and not path.is_file():
        path = Path(__file__).with_name(f"{name}.json")
    with path.open("rb") as file:
        contents = file.read(MOST_BYTES + 1)
    if len(contents) > MOST_BYTES:
        raise ValueError(f"{path}: the scenario is too large: the limit is 1 MiB")
    try:
        return contents.decode(json.detect_encoding(contents))
    except UnicodeDecodeError as error:
        raise ValueError(
            f"{path}: {error}. Correct that byte, or save the file as UTF-8."
        ) from None


def rules_of(scenario: Scenario) -> Rules:
    """A str that contains "{" is JSON text. Any other str is a built-in name or a path."""
    if scenario is None or (isinstance(scenario, str) and "{" in scenario):
        return rules_of_text(scenario)
    if isinstance(scenario, Mapping):
        return rules_of_text(json.dumps(dict(scenario)))
    if isinstance(scenario, str | os.PathLike):
        return rules_of_text(read_file(Path(scenario)))
    raise TypeError(f"a scenario is a name, a path, JSON text or a dict, not {scenario!r}")


def text_of_rules(rules: Rules) -> str | None:
    """What a pickle keeps of the rules, for rules_of_text. It is None for the standard ones."""
    return None if rules is rules_of(None) else rules.scenario
