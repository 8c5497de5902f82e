"""The commands `match` and `grade`. What a bot prints goes to standard error."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict

from connect4.api import grading, matches
from connect4.api.players import Player, as_player
from connect4.api.referee import Forfeit
from connect4.cli import review


class NoPlayer(Exception):
    """An argument that names no player. The message says why."""


def match(a: str, b: str, games: int, seed: int | None, time_limit: float, as_json: bool) -> int:
    with redirect_stdout(sys.stderr):
        result = matches.match(_player(a), _player(b), games, seed, time_limit=time_limit)
    if not as_json:
        print(f"{a} against {b}, with seed {result.seed}\n{result.describe(a, b)}")
        return 0
    forfeits = [
        {"player": "a" if result.is_firsts(number) else "b", "game": number + 1, **_forfeit(each)}
        for number, each in result.forfeits.items()
    ]
    played = [str(game) for game in result.games]
    print(json.dumps({"a": a, "b": b, **vars(result), "games": played, "forfeits": forfeits}))
    return 0


def grade(a: str, seed: int | None, margin: int, time_limit: float, as_json: bool) -> int:
    with redirect_stdout(sys.stderr):
        result = grading.grade(_player(a), seed, margin=margin, time_limit=time_limit)
    if not as_json:
        print(f"{a}, with seed {result.seed}\n{result}")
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


def _forfeit(forfeit: Forfeit) -> dict[str, str]:
    return {"moves": str(forfeit.game), "reason": forfeit.reason, "traceback": forfeit.traceback}
