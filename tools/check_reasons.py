"""Checks a reason against the rules and the solver, for the tests and the benchmark.

It trusts nothing that found the reason: it replays the line, and plays the rule as it is stated
against every reply.
"""

from connect4.coach.reasons import Reason
from connect4.coach.wins import Win
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.rules import Column, Game, Position
from connect4.rules.bitboard import LINES, cells


class FalseReason(AssertionError):
    """A reason that does not hold. The message says which part of it is wrong."""


def check(solver: Solver, game: Game, reason: Reason) -> None:
    """Raise `FalseReason` unless the reason for a move in `game` holds."""
    win = reason.win
    _require(win.start in (game.upto(reason.index), game.upto(reason.index + 1)), "its start")
    end = Game(game.moves[: reason.index] + reason.line)
    _require(end.to_move is not win.winner, "who moves last")
    _require(end.position.is_won or not run_to_end(solver.at_least(end.position, 0)), "the win")
    for place in range(1, len(win.line), 2):
        before, column = win.positions[place], win.line[place]
        if place - 1 in win.quiet_moves:
            _require(column in run_to_end(solver.best_columns(before)), "a best defence")
        else:
            _require(_safe_moves(before) == [column], "a forced reply")
    check_end(win)


def check_end(win: Win) -> None:
    end = win.end
    _require(all(line in LINES and not line & end.mover for line in win.lines), "the lit lines")
    if win.rule:
        _require(not win.lines[0] & ~(end.opponent | win.rule.followers), "the shaded line")
        _check_rule(win)
    elif not end.is_won:
        _require(not _safe_moves(end), "the trap")
        _require(all(cell.bit & end.threats(win.winner) for cell in win.cells), "the threats")


def _safe_moves(position: Position) -> list[Column]:
    """Return the moves that win, or after which the other side cannot win at once."""
    after = {column: position.play(column) for column in position.open_columns}
    return [c for c, p in after.items() if p.is_won or not p.winning_columns(p.to_move)]


def _check_rule(win: Win) -> None:
    """Play the rule against every reply. It must win without taking any chance win on the way."""
    assert win.rule
    twins = {c.bit: (pair ^ c.bit) for pair in win.rule.pairs for c in cells(pair)}
    seen, waiting = {win.end}, [win.end]
    while waiting:
        position = waiting.pop()
        _require(not position.is_full, "that there is no draw")
        for column in position.open_columns:
            after, taken = position.play(column), position.landing(column).bit
            _require(not after.is_won and not taken & win.rule.followers, "the loser's share")
            answer = twins.get(taken, taken << 1)
            _require(bool(answer & after.playable), "that the answer can be played")
            _require(not answer & win.rule.leaders, "the winner's share")
            answered = after.play(next(cells(answer)).column)
            if not answered.is_won and answered not in seen:
                seen.add(answered)
                waiting.append(answered)


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise FalseReason(f"it is wrong about {what}")
