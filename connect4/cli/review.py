"""The review of a game, as lines of text or as JSON."""

import json
from dataclasses import asdict

from connect4 import words
from connect4.api.reviewing import ReviewedMove, reviewed
from connect4.coach import commentary, review, story
from connect4.coach.turning_point import turning_point
from connect4.engine.solver import Solver
from connect4.rules import Colour, Game, notation


def as_text(solver: Solver, game: Game) -> str:
    lines = []
    for move, reason in review.explained(solver, game):
        comment = [words.sentence(commentary.best_move(move)), commentary.consequence(move)]
        if explanation := reviewed(move, reason).reason:
            comment += [explanation.text, f"Line: {notation.digits(explanation.line)}."]
        lines.append(" ".join([f"{move.index + 1} {move.column + 1} {move.verdict}", *comment]))
    return "\n".join(lines)


def as_json(solver: Solver, game: Game) -> str:
    explained = review.explained(solver, game)
    moves = [move for move, _ in explained]
    reasons = {reason.index: reason for _, reason in explained if reason}
    points = {colour: turning_point(moves, colour, reasons) for colour in Colour}
    moments = [
        {"number": each.move.index + 1, "text": story.summary(each, reasons, person=None)}
        for each in story.tell(moves, reasons, person=None)
    ]
    return json.dumps(
        {
            "moves": str(game),
            "review": [entry(reviewed(move, reason)) for move, reason in explained],
            "turning_points": {colour: move and move.index + 1 for colour, move in points.items()},
            "story": moments,
        }
    )


def entry(move: ReviewedMove) -> dict[str, object]:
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
