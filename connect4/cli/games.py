"""The commands that take games: `show`, `move`, `solve` and `review`."""

import json
import time
from functools import partial
from random import Random

from connect4 import words
from connect4.api import reviewing, solving
from connect4.cli import review as review_output
from connect4.cli import text_board
from connect4.cli.each_game import Given, answer_each, tell
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.players.registry import OPPONENTS
from connect4.rules.game import unfinished
from connect4.text import reader
from connect4.text.reading import Reading


def show(text: str, *, from_zero: bool, as_json: bool) -> int:
    reading = reader.read(text, from_zero=from_zero)
    tell(reading.note)
    game = reading.game
    fields = {"moves": str(game), "grid": game.grid, "state": words.standing(game)}
    print(json.dumps(fields) if as_json else text_board.draw(game))
    return 0


def move(given: Given, level: str, seed: int | None) -> int:
    opponent, rng = OPPONENTS[level], Random(seed)
    solver = native_solver() if opponent.needs_solver else None

    def answer(reading: Reading) -> str:
        game = reading.game
        decision = run_to_end(opponent.decide(unfinished(game), rng, time.monotonic, solver))
        if given.as_json:
            return json.dumps({"moves": str(game), "column": decision.column + 1})
        return f"{game} {decision.column + 1}"

    return answer_each(given, answer)


def solve(given: Given, *, each: bool, no_book: bool, jobs: int, time_limit: float | None) -> int:
    answer = partial(_solved, each, not no_book, time_limit, given.as_json)
    return answer_each(given, answer, jobs=jobs)


def review(given: Given) -> int:
    solver = native_solver()

    def answer(reading: Reading) -> str:
        game = reviewing.with_known_order(reading)
        if given.as_json:
            return review_output.as_json(solver, game)
        heading = f"# {game}\n" if len(given.texts) != 1 else ""
        return heading + review_output.as_text(solver, game)

    return answer_each(given, answer, ignore_scores=False)


def _solved(
    each: bool, book: bool, time_limit: float | None, as_json: bool, reading: Reading
) -> str:
    """Return the line to print for a game. It is at the top level so that it can be pickled."""
    game = reading.game
    if not each:
        score = solving.solve(game, book=book, time_limit=time_limit)
        return json.dumps({"moves": str(game), "score": score}) if as_json else f"{game} {score}"
    scores = solving.solve_columns(game, book=book, time_limit=time_limit)
    if as_json:
        return json.dumps({"moves": str(game), "scores": scores})
    return " ".join([str(game), *("-" if score is None else str(score) for score in scores)])
