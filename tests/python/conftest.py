import os
import subprocess
from pathlib import Path

import pytest
from kit import Kit

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def program(tmp_path):
    """Runs the real program, and returns what it prints."""

    def run(*args):
        path = Path(os.environ.get("UNDERBOSS_BUILD", ROOT / "build")) / "underboss"
        environment = {**os.environ, "HOME": str(tmp_path), "UNDERBOSS_DB": str(tmp_path / "m.db")}
        return subprocess.check_output(
            [path, *map(str, args)], cwd=tmp_path, env=environment, text=True
        )

    return run


@pytest.fixture
def kit(tmp_path):
    return Kit(tmp_path)
