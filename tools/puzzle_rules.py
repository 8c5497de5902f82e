"""What makes a position a puzzle, which theme it has, and an estimate of how hard it is."""

from collections.abc import Iterator
from statistics import fmean, mode

from connect4.coach import judge, proofs
from connect4.coach.puzzles import LONGEST_WIN, Entry, Goal, Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.wins import Win, final_win
from connect4.engine import scores
from connect4.engine.pausable import run_to_end
from connect4.engine.search import Search, best_columns
from connect4.engine.solver import Solver
from connect4.rules import CELLS, Column, Game, Position, notation

EASIEST = 500
PER_POINT = 70  # of difficulty
FEWEST_CHOICES = 3  # open columns


def puzzles_at(solver: Solver, game: Game) -> Iterator[Puzzle]:
    """The puzzle in a position, if there is one. It has one solution."""
    position = game.position
    if len(position.open_columns) < FEWEST_CHOICES:
        return
    proof = proofs.find_proof(position)
    if proof is None:
        holding = [c for c in position.open_columns if not proofs.find_proof(position.play(c))]
        if len(holding) == 1 and run_to_end(solver.at_least(position, 0)):
            yield Puzzle(game, tuple(holding), Goal.SAVE)
    elif position.winning_columns(position.to_move.other):
        return  # a forced block is no question
    elif not Win(game, proof).rule:
        is_short = run_to_end(solver.at_least(position, scores.win_in(LONGEST_WIN, position)))
        if is_short and (line := _only_line(solver, position)):
            yield Puzzle(game, line, Goal.WIN)
    elif len(proof) == 1 and not position.play(proof[0]).winning_columns(game.to_move):
        others = (position.play(c) for c in position.open_columns if c != proof[0])
        if all(run_to_end(solver.at_least(after, 0)) for after in others):
            yield Puzzle(game, proof, Goal.WAIT)


def entry_of(puzzle: Puzzle) -> Entry:
    rating = EASIEST + PER_POINT * difficulty(puzzle)
    line = notation.digits(puzzle.line)
    return Entry(str(puzzle.game), line, puzzle.goal, theme_of(puzzle), rating)


def theme_of(puzzle: Puzzle) -> Theme:
    """How the win ends. For a save, how most of the wrong moves lose."""
    game = puzzle.game
    if puzzle.goal is Goal.SAVE:
        return mode(reason.theme for reason in refutations(puzzle))
    if puzzle.goal is Goal.WAIT:
        return Win(game, puzzle.line).theme
    return final_win(Game(game.moves + puzzle.line), len(game.moves)).theme


def refutations(puzzle: Puzzle) -> list[Reason]:
    """Return the reason why each wrong move in a save loses."""
    game = puzzle.game
    wrong = (game.play(c) for c in game.position.open_columns if c != puzzle.line[0])
    wins = (Win(after, proofs.find_proof(after.position) or ()) for after in wrong)
    return [Reason(len(game.moves), win) for win in wins]


def difficulty(puzzle: Puzzle) -> int:
    """Estimate a puzzle's difficulty in points. Quiet moves add more than forced ones do."""
    position = puzzle.game.position
    if puzzle.goal is Goal.WIN:
        points = 0
        for move, defence in zip(puzzle.line[::2], puzzle.line[1::2], strict=False):
            points += _move_points(position, move)
            position = position.play(move).play(defence)
        return points
    if puzzle.goal is Goal.SAVE:
        each = [_proof_points(reason.win) for reason in refutations(puzzle)]
        points = 1 + round((max(each) + fmean(each)) / 2)
    else:
        points = _proof_points(Win(puzzle.game, puzzle.line))
    return points + (not _looks_best(position, puzzle.line[0]))


def _only_line(solver: Solver, position: Position) -> tuple[Column, ...] | None:
    """The fastest win, if it has only one way forward at each turn."""
    if wins := position.winning_columns(position.to_move):
        return wins[:1]
    move, *as_fast = run_to_end(solver.best_columns(position))
    if as_fast:
        return None
    after = position.play(move)
    for defence in run_to_end(judge.best_columns(solver, after)):
        if rest := _only_line(solver, after.play(defence)):
            return (move, defence, *rest)
    return None


def _move_points(position: Position, move: Column) -> int:
    colour = position.to_move
    if position.winning_columns(colour.other):
        return 0  # a block that must be made anyway
    forcing = [c for c in position.open_columns if position.play(c).winning_columns(colour)]
    has_decoy = any(column != move for column in forcing)
    return (1 if move in forcing else 3) + (not _looks_best(position, move)) + has_decoy


def _proof_points(win: Win) -> int:
    """Return a proof's difficulty. A win by waiting is harder the more cells are free."""
    if win.rule:
        return 2 + len(win.line) + (CELLS - win.end.discs) // 3 + 2 * len(win.rule.pairs)
    return 0 if win.end.is_won else 2 + len(win.line)


def _looks_best(position: Position, move: Column) -> bool:
    return move in best_columns(position, run_to_end(Search(position, 2).column_values()))
