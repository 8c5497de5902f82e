"""A hint that knows what an exercise asks for."""

from functools import lru_cache

from connect4.coach import hints
from connect4.coach.hints import Hint
from connect4.coach.proofs import Line
from connect4.coach.puzzles import Goal
from connect4.coach.wins import Win
from connect4.language import Message
from connect4.rules import Game

QUIET = Message("Your first move threatens nothing yet. The four that wins is where the rings are.")


@lru_cache(maxsize=1)  # a screen asks again each time that it is drawn
def look_for(game: Game, solution: Line, goal: Goal, rival: str) -> Hint:
    """Return the hint for the first move of `solution`, which is all of it that is left."""
    position, column = game.position, solution[0]
    if goal is Goal.WIN:
        return _to_win_fast(game, solution, rival)
    if goal is Goal.WAIT and Win(game, solution).is_sound:
        return hints.to_win(Win(game, solution))
    saves = goal is Goal.SAVE and (
        hints.to_block(position, rival) or hints.to_stop(game, column, rival)
    )
    return saves or hints.look_for(game, column, rival)


def _to_win_fast(game: Game, solution: Line, rival: str) -> Hint:
    """Follow the solution itself. A proof from the same move may be slower, or one of waiting."""
    position, first = game.position, Win(game, solution[:1])
    if first.is_sound and not first.rule:
        return hints.to_win(first)
    if block := hints.to_block(position, rival):
        return Hint(Message("Block the ringed discs first, and your win goes on."), block.rings)
    if first.end.winning_columns(game.to_move):
        return hints.to_force(position, solution[0])
    last = Win(Game(game.moves + solution[:-1]), solution[-1:])
    return Hint(QUIET, hints.rings_on(last.lines, position))
