"""Saving a page."""

from pathlib import Path

from .. import _engine
from .._rules import Rules
from .commands import Refusal


def check_page_path(path: Path) -> None:
    """The name must end in .html, so that a slip cannot overwrite bot.py."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder, and the page needs a file's name")
    if path.suffix.lower() not in (".html", ".htm"):
        raise Refusal(f"the page's name must end in .html, and {path} does not")
    if not path.parent.is_dir():
        raise Refusal(f"there is no folder {path.parent.absolute()} to write {path.name} in")


def save_page(path: Path, html: str) -> None:
    path.write_bytes(html.encode())


def write_game_page(path: Path, rules: Rules) -> None:
    check_page_path(path)
    html = _engine.game_page(_engine.create(rules.capsule, None))
    if html is None:
        raise Refusal("this package was built without the page. Install one of the ready wheels")
    save_page(path, html)
    print(f"Open {path} in a browser.")
