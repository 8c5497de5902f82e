"""The commands about players: `opponents`, `play`, `match` and `grade`.

What a bot prints goes to standard error.
"""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict

from connect4 import words
from connect4.api import grading, matches
from connect4.api.players import player
from connect4.api.referee import Forfeit
from connect4.cli.games import draw, review_entry
from connect4.players import ratings
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game, GameError
from connect4.rules.notation import LETTERS
from connect4.text import reader

OPPONENT_LINE = "{id:<8} {kind:<6} {rating:>4}  {name}: {description}"
COLUMNS = {
    name: column for column, letter in enumerate(LETTERS) for name in (letter, f"{column + 1}")
}
HELP = "Type a column from 1 to 7, u to undo, or q to quit."


def opponents(*, as_json: bool) -> None:
    for opponent in sorted(OPPONENTS.values(), key=ratings.of):
        fields = {
            "id": opponent.id,
            "kind": "ladder" if opponent.is_rung else "level",
            "rating": ratings.of(opponent),
            "name": opponent.name,
            "description": opponent.description,
        }
        print(json.dumps(fields) if as_json else OPPONENT_LINE.format_map(fields))


def play(level: str, seed: int | None, *, second: bool) -> None:
    person = Colour.YELLOW if second else Colour.RED
    name, reply, game = OPPONENTS[level].name, player(level, seed), Game()
    print(f"You are {person} ({person[0].upper()}), against {name}. {HELP}")
    while not game.outcome:
        if game.to_move is not person:
            game = game.play(reply(game))
            print(f"{name} played column {game.moves[-1] + 1}.")
            continue
        print(f"\n{draw(game)}")
        if (after := _persons_turn(game)) is None:
            break
        game = after
    else:
        print(f"\n{draw(game)}\n{words.state(game, person)}")
    if game.moves:
        print(f"To see how it went: connect4 review {game}")


def _persons_turn(game: Game) -> Game | None:
    """Ask until the person moves or undoes, and return the game. Return None if they quit."""
    while True:
        print("Your move: ", end="", flush=True)
        line = sys.stdin.buffer.readline().decode(errors="replace")
        typed = reader.plain(line).strip().lower()
        if not (line and sys.stdin.isatty()):
            print(typed)  # a terminal has shown it already
        if not line or typed in ("q", "quit", "exit"):
            return None
        try:
            return _obey(game, typed)
        except GameError as error:
            print(words.sentence(str(error)))


def _obey(game: Game, typed: str) -> Game:
    if typed in ("u", "undo"):
        return game.undo().undo()
    if typed not in COLUMNS:
        raise GameError(HELP)
    if COLUMNS[typed] not in game.legal_moves:
        raise GameError(f"column {COLUMNS[typed] + 1} is full")
    return game.play(COLUMNS[typed])


def match(a: str, b: str, games: int, seed: int | None, time_limit: float, as_json: bool) -> None:
    with redirect_stdout(sys.stderr):
        result = matches.match(a, b, games, seed, time_limit=time_limit)
    if not as_json:
        print(f"{a} against {b}, with seed {result.seed}\n{result.describe(a, b)}")
        return
    forfeits = [
        {"player": "a" if result.is_firsts(number) else "b", "game": number + 1, **_forfeit(each)}
        for number, each in result.forfeits.items()
    ]
    played = [str(game) for game in result.games]
    print(json.dumps({"a": a, "b": b, **vars(result), "games": played, "forfeits": forfeits}))


def grade(a: str, seed: int | None, margin: int, time_limit: float, as_json: bool) -> None:
    with redirect_stdout(sys.stderr):
        result = grading.grade(a, seed, margin=margin, time_limit=time_limit)
    if not as_json:
        print(f"{a}, with seed {result.seed}\n{result}")
        return
    phases = {phase: getattr(result, phase) for phase in grading.PHASES}
    fields = {
        **vars(result),
        **{phase: {**asdict(each), "share": each.share} for phase, each in phases.items()},
        "mistakes": [{"moves": str(move.game), **review_entry(move)} for move in result.mistakes],
        "games": [str(game) for game in result.games],
        "forfeits": [_forfeit(forfeit) for forfeit in result.forfeits],
    }
    print(json.dumps(fields))


def _forfeit(forfeit: Forfeit) -> dict[str, str]:
    return {"moves": str(forfeit.game), "reason": forfeit.reason, "traceback": forfeit.traceback}
