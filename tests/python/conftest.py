import os
import subprocess
from pathlib import Path

import pytest
from kit import Kit

ROOT = Path(__file__).resolve().parents[2]


def pytest_configure(config):
    config.addinivalue_line("markers", "posix(reason): the test is skipped on Windows")


def pytest_runtest_setup(item):
    marker = item.get_closest_marker("posix")
    if marker and os.name != "posix":
        pytest.skip(marker.kwargs["reason"])


@pytest.fixture
def program(tmp_path):
    """Runs the real program, and returns what it prints."""
    if os.name != "posix":
        pytest.skip("the program is not built for Windows")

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
