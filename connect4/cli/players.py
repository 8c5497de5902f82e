"""The commands about players: `opponents`, `play`, `match`, `grade` and `accuracy`."""

import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from connect4 import words
from connect4.api import entrants, grading, matches, measuring, referee
from connect4.api.bots.time_limit import Limit, Usual
from connect4.api.game import Game
from connect4.api.players import BuiltIn
from connect4.api.referee import Forfeit
from connect4.cli.each_game import tell
from connect4.cli.games import draw, review_entry
from connect4.players import ratings
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, GameError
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


def play(a: str | None, level: str, seed: int | None, *, second: bool) -> None:
    person, found = Colour.YELLOW if second else Colour.RED, entrants.find(a or level)
    name = OPPONENTS[found.id].name if isinstance(found, BuiltIn) else entrants.name_of(found)
    game, seed = Game(), matches.chosen_seed(seed)
    with _telling_warnings(), entrants.start(found, str(seed), Usual.LIMIT) as opponent:
        print(f"You are {person} ({person[0].upper()}), against {name}. {HELP}")
        opponent.begin(str(seed))
        while not game.outcome:
            if game.to_move is person:
                print(f"\n{draw(game)}")
                if (after := _persons_turn(game)) is None:
                    break
                if len(after.moves) < len(game.moves):  # a bot that follows the game starts again
                    opponent.begin(f"{seed} {game}")
            elif isinstance(reply := referee.take_turn(opponent, game, Usual.LIMIT), Forfeit):
                print(f"{name} forfeits, so you win. {reply}")
                break
            else:
                after = reply
                print(f"{name} played column {after.moves[-1] + 1}.")
            game = after
        else:
            print(f"\n{draw(game)}\n{words.state(game, person)}")
        entrants.pass_on_warnings(found, opponent)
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


def match(
    a: str,
    b: str,
    games: int,
    seed: int | None,
    time_limit: Limit,
    openings: bool | None,
    as_json: bool,
) -> None:
    with _telling_warnings():
        result = matches.match(a, b, games, seed, time_limit=time_limit, openings=openings)
    if not as_json:
        print(f"{a} against {b}, with seed {result.seed}\n{result.describe(a, b)}")
        return
    forfeits = [
        {"player": "a" if result.is_firsts(number) else "b", "game": number + 1, **_forfeit(each)}
        for number, each in result.forfeits.items()
    ]
    played = [str(game) for game in result.games]
    print(json.dumps({"a": a, "b": b, **vars(result), "games": played, "forfeits": forfeits}))


def grade(a: str, seed: int | None, margin: int, time_limit: Limit, as_json: bool) -> None:
    with _telling_warnings():
        result = grading.grade(a, seed, margin=margin, time_limit=time_limit)
    if not as_json:
        print(f"{a}, with seed {result.seed}\n{result}")
        return
    fields = {
        **vars(result),
        **{phase: _kept(getattr(result, phase)) for phase in grading.PHASES},
        "mistakes": [{"moves": str(move.game), **review_entry(move)} for move in result.mistakes],
        "games": [str(game) for game in result.games],
        "forfeits": [_forfeit(forfeit) for forfeit in result.forfeits],
    }
    print(json.dumps(fields))


def accuracy(a: str, seed: int | None, time_limit: Limit, as_json: bool) -> None:
    with _telling_warnings():
        result = measuring.accuracy(a, seed or 0, time_limit=time_limit)
    fields = {
        **vars(result),
        **{phase: _kept(getattr(result, phase)) for phase in grading.PHASES},
        "depths": {name: _kept(each) for name, each in result.depths.items()},
        "forfeits": [_forfeit(forfeit) for forfeit in result.forfeits],
    }
    print(json.dumps(fields) if as_json else result)


@contextmanager
def _telling_warnings() -> Iterator[None]:
    """Print the library's warnings about bots as the command's own."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", entrants.BotWarning)
        yield
    for each in caught:
        tell(str(each.message))


def _kept(moves: grading.Kept) -> dict[str, object]:
    return {**asdict(moves), "share": moves.share}


def _forfeit(forfeit: Forfeit) -> dict[str, str]:
    return {"moves": str(forfeit.game), "reason": forfeit.reason, "traceback": forfeit.traceback}
