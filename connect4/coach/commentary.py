"""What the coach says of a judged move."""

from connect4 import words
from connect4.coach import win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.engine.scores import Result, moves_left
from connect4.rules import Colour


def which_move(index: int, person: Colour | None) -> str:
    """Name a move, as in "your 9th move"."""
    colour = Colour.of_move(index)
    whose = "your" if colour is person else f"{colour.title()}'s"
    return f"{whose} {words.ordinal(index // 2 + 1)} move"


def best_move(move: JudgedMove) -> str:
    """Return a clause that says what the best move would have done, or that this was it."""
    if move.verdict is Verdict.BEST:
        return "nothing could help" if move.loses_at_once else f"column {move.column + 1} was best"
    effect = {
        Result.WIN: f"won in {moves_left(move.judgement.best, move.index)}",
        Result.DRAW: "held the draw",
        Result.LOSS: "held out longer",
    }[move.best_result]
    return f"{words.columns(move.judgement.better)} would have {effect}"


def consequence(move: JudgedMove) -> str:
    """What the move that was played leads to, with best play."""
    played, left = f"Column {move.column + 1}", moves_left(move.judgement.played, move.index)
    is_best = move.verdict is Verdict.BEST
    if move.result is Result.WIN:
        return f"It wins in {left}." if is_best else f"{played} still wins, but in {left}."
    if move.result is Result.DRAW:
        return "It holds the draw." if is_best else f"{played} only draws."
    winner = move.colour.other.title()
    if is_best:
        return f"{winner} can still win in {left}."
    if move.best_result is Result.LOSS:
        return f"{played} speeds up a lost game: {winner} can win in {left}."
    return f"{played} lets {winner} win in {left}."


def label(move: JudgedMove, reason: Reason | None = None) -> str:
    """Return the verdict as the screen words it, with "good" replaced by what the move lost."""
    if move.is_error:
        return move.verdict
    if move.verdict is Verdict.BEST:
        return "no defence" if move.loses_at_once else move.verdict
    if move.loses_at_once:
        return "loses at once"
    if reason:
        return "oversight"
    return "slower win" if move.result is Result.WIN else "quicker loss"


def explain(reason: Reason) -> str:
    win = reason.win
    winner, where = win.winner.title(), words.columns(win.line[:1])
    if reason.theme is Theme.FOUR:
        return f"A missed win: {winner} could have made four by playing {where}."
    if reason.theme is Theme.BLOCK:
        return f"A missed block: {winner} was about to make four in {where}."
    if reason.theme is Theme.UNDER:
        return f"That disc is right under {winner}'s threat, so {winner} can win on top of it."
    return win_words.plan(win, "Instead," if reason.is_missed else "Now")


def detail(move: JudgedMove, reason: Reason | None) -> str:
    return explain(reason) if reason else consequence(move)
