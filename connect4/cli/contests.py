"""The commands `match` and `grade`. What a bot prints goes to standard error."""

import json
import re
import sys
from contextlib import redirect_stdout
from dataclasses import asdict

from connect4.api import grading, matches
from connect4.api.players import Player, as_player
from connect4.api.referee import Forfeit
from connect4.cli import review
from connect4.rules import Colour

SHOWN_FORFEITS = 3  # different ones, for each player


class NoPlayer(Exception):
    """An argument that names no player. The message says why."""


def match(a: str, b: str, games: int, seed: int | None, seconds: float, *, as_json: bool) -> int:
    with redirect_stdout(sys.stderr):
        result = matches.match(_player(a), _player(b), games, seed, time_limit=seconds)
    forfeits = [
        ("a" if forfeit.game.to_move is Colour.of_move(number) else "b", number + 1, forfeit)
        for number, forfeit in result.forfeits.items()
    ]
    if as_json:
        listed = [{"player": side, "game": n, **_forfeit(forfeit)} for side, n, forfeit in forfeits]
        played = [str(game) for game in result.games]
        print(json.dumps({"a": a, "b": b, **vars(result), "games": played, "forfeits": listed}))
        return 0
    for name, player in (a, "a"), (b, "b"):
        own = [(number, forfeit) for side, number, forfeit in forfeits if side == player]
        different = {_kind(each): (n, each) for n, each in reversed(own)}
        for number, forfeit in sorted(different.values())[:SHOWN_FORFEITS]:
            print(f"{name} forfeited game {number}. {forfeit}\n")
    print(f"{a} against {b}, with seed {result.seed}\n{result}")
    return 0


def grade(name: str, seed: int | None, margin: int, seconds: float, *, as_json: bool) -> int:
    with redirect_stdout(sys.stderr):
        result = grading.grade(_player(name), seed, margin=margin, time_limit=seconds)
    if not as_json:
        print(f"{name}, with seed {result.seed}\n{result}")
        return 0
    phases = {phase: getattr(result, phase) for phase in grading.PHASES}
    fields = {
        **vars(result),
        **{phase: {**asdict(each), "share": each.share} for phase, each in phases.items()},
        "mistakes": [{"moves": str(move.game), **review.entry(move)} for move in result.mistakes],
        "games": [str(game) for game in result.games],
        "forfeits": [_forfeit(forfeit) for forfeit in result.forfeits],
    }
    print(json.dumps(fields))
    return 0


def _player(name: str) -> Player:
    try:
        return as_player(name)
    except ValueError as error:
        raise NoPlayer(error) from None


def _kind(forfeit: Forfeit) -> tuple[str, ...]:
    """What it did and on which lines, without the details that vary with the position."""
    return forfeit.reason.partition(",")[0], *re.findall(r"line [0-9]+", forfeit.traceback)


def _forfeit(forfeit: Forfeit) -> dict[str, str]:
    return {"moves": str(forfeit.game), "reason": forfeit.reason, "traceback": forfeit.traceback}
