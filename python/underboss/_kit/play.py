"""`play`: a person against a bot, at the console."""

import textwrap

from .. import Game, _engine, engine
from .bots import Settings, faults_reported_as, open_bot
from .commands import Command, name_of
from .console import say

PERSON = "Player"
HELP = "Type a move's number or name, or hint, undo or quit."


def show_turn(game: Game) -> None:
    print(f"\n{game}\n")
    offers = game.offers()
    width = max(len(offer.label) for offer in offers)
    for number, offer in enumerate(offers, 1):
        price = ", ".join(
            f"{amount:,} {kind}" for kind, amount in offer.cost._asdict().items() if amount
        )
        say(f"{offer.preview} ({price or 'free'})", f"{number:2} {offer.label:{width}}  ")


def make_move(game: Game, move: str) -> None:
    say(game.offer(move).story)
    game.play(move)


def read_move(game: Game, typed: str) -> str:
    moves = game.legal_moves()
    if not typed.isdecimal():
        return game._read_move(typed)
    if not 1 <= int(typed) <= len(moves):
        raise ValueError(f"the moves are numbered from 1 to {len(moves)}")
    return moves[int(typed) - 1]


def give_hint(game: Game) -> None:
    hint = engine.hint(game)
    say(f"Try '{game.offer(hint.move).label}'. {hint.reason}")


def take_back(game: Game) -> None:
    if not game.moves:
        raise ValueError("there is no move to take back")
    game.undo()
    game.undo()
    show_turn(game)


def ask_person(game: Game) -> str | None:
    """Return their move, or None if they quit."""
    show_turn(game)
    while True:
        try:
            typed = input("> ").strip().lower()
            if typed in ("quit", "exit"):
                return None
            if typed == "hint":
                give_hint(game)
            elif typed == "undo":
                take_back(game)
            elif typed in ("", "help", "?"):
                print(HELP)
            else:
                return read_move(game, typed)
        except ValueError as error:
            say(str(error)[:1].upper() + str(error)[1:])
        except EOFError:
            print()
            return None


def answer(bot: object, game: Game) -> None:
    move, output = _engine.ask_move(bot, game._capsule)
    print(textwrap.indent(output, "  | "), end="")
    make_move(game, move)


def play(command: Command, settings: Settings, deal: int) -> None:
    name = name_of(command)
    game = Game(deal, scenario=settings.rules.scenario)
    game._set_names(PERSON, name)
    with open_bot(command, settings) as bot, faults_reported_as(name):
        _engine.try_start(bot)
        print(f"You are mob a, against {name} on deal {deal}. {HELP}")
        while game.to_move == "a" and (move := ask_person(game)):
            make_move(game, move)
            if not game.winner:
                answer(bot, game)
        if game.winner:
            _engine.tell_result(bot, game._capsule, True)
            print(f"\n{game}\n\n{game.result}")
