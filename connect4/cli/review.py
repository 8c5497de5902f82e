"""The review of a game, as lines of text or as JSON."""

import json

from connect4 import words
from connect4.coach import commentary, review, story, win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import WAITING, Theme
from connect4.coach.turning_point import turning_point
from connect4.coach.verdicts import JudgedMove
from connect4.engine.solver import Solver
from connect4.rules import Colour, Game, notation

# A reason's kind is coarser than its theme.
KINDS = {
    Theme.OPEN_THREE: Theme.DOUBLE_THREAT.value,
    Theme.SEVEN: Theme.STACKED.value,
    **dict.fromkeys(WAITING, "waiting"),
}


def as_text(solver: Solver, game: Game) -> str:
    lines = []
    for move, reason in review.explained(solver, game):
        comment = [words.sentence(commentary.best_move(move)), commentary.consequence(move)]
        if reason:
            comment += [_words(reason), f"Line: {notation.digits(reason.line)}."]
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
            "review": [_entry(move, reason) for move, reason in explained],
            "turning_points": {colour: move and move.index + 1 for colour, move in points.items()},
            "story": moments,
        }
    )


def _entry(move: JudgedMove, reason: Reason | None) -> dict[str, object]:
    return {
        "number": move.index + 1,
        "column": move.column + 1,
        "verdict": move.verdict,
        "score": move.judgement.played,
        "best_score": move.judgement.best,
        "better": sorted(column + 1 for column in move.judgement.better),
        "reason": reason and _reason(reason),
    }


def _reason(reason: Reason) -> dict[str, object]:
    win = reason.win
    ending = reason.theme if win.end.is_won else win.ending
    return {
        "kind": "example" if win.quiet_moves else KINDS.get(ending, ending),
        "theme": reason.theme,
        "winner": win.winner,
        "line": notation.digits(reason.line),
        "quiet_moves": len(win.quiet_moves),
        "cells": [notation.cell_name(cell) for cell in win.cells],
        "text": _words(reason),
    }


def _words(reason: Reason) -> str:
    return f"{commentary.explain(reason)} {win_words.twins(reason.win)}".rstrip()
