"""The board as a notebook shows it."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game

# The page's colours. They carry dark text, so they suit a light or a dark notebook.
COLOURS = ("#e8b44f", "#f07a6e", "#5cc8b8", "#b39df0", "#9ccb5e", "#e88fc4", "#7fb4ef", "#c9b79c")
HEADINGS = ("Mob", "Score", "Crew", "Power", "Wealth", "Cities", "Strength", "Money", "Weapons")


def badge(letter: str) -> str:
    style = (
        f"background:{COLOURS[ord(letter) - ord('a')]};color:#111;padding:0 .4em;border-radius:.2em"
    )
    return f'<b style="{style}">{letter}</b>'


def row(tag: str, cells: Iterable[str]) -> str:
    style = "text-align:left;padding:.15em .6em"
    return "<tr>" + "".join(f'<{tag} style="{style}">{cell}</{tag}>' for cell in cells) + "</tr>"


def mob_cells(game: "Game", letter: str) -> list[str]:
    mob, player, job = game.mobs[letter], game.players.get(letter), game.safe_from[letter]
    crew = (game.crews[letter] or "wiped out") + (f" (hot: no {job})" if job else "")
    cities = ", ".join(f"{name} {value}" for name, value in mob.cities)
    own = (
        [f"{player.strength:g}", f"{player.money:,}", ", ".join(player.weapons)]
        if player
        else ["", "", ""]
    )
    texts = [
        f"{player.score}" if player else "",
        crew,
        f"{mob.power}",
        f"{mob.wealth:,}",
        cities,
        *own,
    ]
    return [f"{badge(letter)} {escape(mob.name)}", *map(escape, texts)]


def board_html(game: "Game") -> str:
    weeks = game.scenario["rules"]["weeks"]
    title = (
        f"Week {game.week} of {weeks}: {badge(game.to_move)} to move"
        if game.to_move
        else escape(game.result or "")
    )
    rows = [row("th", HEADINGS), *(row("td", mob_cells(game, letter)) for letter in game.power)]
    free = [f"#{city.number} {city.name} {city.value}" for city in game.cities if not city.owner]
    footer = f"<p>Free: {escape(', '.join(free))}</p>" if free else ""
    return f"<div><p><b>{title}</b></p><table>{''.join(rows)}</table>{footer}</div>"
