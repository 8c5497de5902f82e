"""Turns a person's own error into a puzzle."""

from connect4.coach import judge
from connect4.coach.puzzles import LONGEST_WIN, Goal, Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result, moves_left
from connect4.engine.solver import Solver


def puzzle_from(solver: Solver, move: JudgedMove, reason: Reason) -> Pausable[Puzzle | None]:
    """Return a puzzle made from an error, or None if its answer is too deep to find by looking."""
    game, better, win = move.before, move.judgement.better, reason.win
    if move.best_result is Result.WIN:
        if moves_left(move.judgement.best, move.index) <= LONGEST_WIN:
            return Puzzle(game, (yield from judge.best_line(solver, game.position)), Goal.WIN)
        if reason.is_missed and win.rule and len(win.line) == 1:
            return Puzzle(game, win.line, Goal.WAIT)
    if win.quiet_moves:
        return None
    is_only_save = move.best_result is Result.DRAW and len(better) == 1
    return Puzzle(game, better[:1], Goal.SAVE if is_only_save else Goal.BEST)
