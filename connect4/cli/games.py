"""The commands that take games: `show`, `move`, `solve` and `review`."""

import json
import re
import time
from dataclasses import asdict
from functools import partial
from random import Random

from connect4 import english
from connect4.api import solving
from connect4.api.reviewing import ReviewedMove, reviewed, with_known_order
from connect4.cli.each_game import Given, answer_each, tell
from connect4.coach import commentary, story, story_words
from connect4.coach import review as coach
from connect4.coach.turning_point import CAN_SEE, turning_point
from connect4.coach.voice import NEUTRAL
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.players.registry import OPPONENTS
from connect4.rules import COLUMNS, Colour, Game, notation
from connect4.rules.game import unfinished
from connect4.text import reader
from connect4.text.reading import Reading

SYMBOLS = ".RY"  # for the cells of a game's `grid`


def show(text: str, *, from_zero: bool, as_json: bool) -> None:
    reading = reader.read(text, from_zero=from_zero)
    tell(reading.note)
    game = reading.game
    fields = {"moves": str(game), "grid": game.grid, "state": english.standing(game)}
    print(json.dumps(fields) if as_json else draw(game))


def draw(game: Game) -> str:
    rows = [" ".join(SYMBOLS[cell] for cell in row) for row in game.grid]
    return "\n".join([*rows, " ".join(str(c + 1) for c in COLUMNS), english.standing(game)])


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


def review(given: Given) -> int:
    solver = native_solver()

    def answer(reading: Reading) -> str:
        game = with_known_order(reading)
        if given.as_json:
            return _review_json(solver, game)
        heading = f"# {game}\n" if len(given.texts) != 1 else ""
        return heading + _review_text(solver, game)

    return answer_each(given, answer, ignore_scores=False)


def _review_text(solver: Solver, game: Game) -> str:
    lines = []
    for move, reason in coach.explained(solver, game):
        comment = [commentary.best_move(move), commentary.consequence(move)]
        if explanation := reviewed(move, reason).reason:
            comment += [explanation.text, f"Line: {notation.digits(explanation.line)}."]
        lines.append(" ".join([f"{move.index + 1} {move.column + 1} {move.verdict}", *comment]))
    return "\n".join(lines)


def _review_json(solver: Solver, game: Game) -> str:
    explained = coach.explained(solver, game)
    moves = [move for move, _ in explained]
    reasons = {reason.index: reason for _, reason in explained if reason}
    points = {colour: turning_point(moves, colour, reasons) for colour in Colour}
    findable = {index for index in reasons if moves[index].horizon <= CAN_SEE}
    moments = [
        {
            "number": each.move.index + 1,
            "text": _with_ordinal(story_words.summary(each, reasons, NEUTRAL)),
        }
        for each in story.tell(moves, reasons, findable)
    ]
    return json.dumps(
        {
            "moves": str(game),
            "review": [review_entry(reviewed(move, reason)) for move, reason in explained],
            "turning_points": {colour: move and move.index + 1 for colour, move in points.items()},
            "story": moments,
        }
    )


def _with_ordinal(summary: str) -> str:
    """Write "Red's move 2" as "Red's 2nd move", since `number` counts the moves of both sides."""
    return re.sub(
        r"(?<='s )move (\d+)", lambda move: f"{english.ordinal(int(move[1]))} move", summary
    )


def review_entry(move: ReviewedMove) -> dict[str, object]:
    """Return a reviewed move's fields for JSON, with columns counted from 1."""
    reason = move.reason
    return {
        "number": move.number,
        "column": move.column + 1,
        "verdict": move.verdict,
        "score": move.score,
        "best_score": move.best_score,
        "better": [column + 1 for column in move.better],
        "reason": reason and asdict(reason) | {"line": notation.digits(reason.line)},
    }
