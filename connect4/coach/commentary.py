"""What the coach says of a judged move."""

from connect4 import words
from connect4.coach.verdicts import JudgedMove, Oversight, Verdict
from connect4.engine.scores import Result, moves_left
from connect4.rules import Colour


def which_move(move: JudgedMove, person: Colour | None) -> str:
    """As in "your 9th move"."""
    whose = "your" if move.colour is person else f"{move.colour.title()}'s"
    return f"{whose} {words.ordinal(move.index // 2 + 1)} move"


def best_move(move: JudgedMove) -> str:
    """What the best move would have done, or that this was it. It is not yet a sentence."""
    if move.verdict is Verdict.BEST:
        return f"column {move.column + 1} was best"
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


def reason(move: JudgedMove) -> str:
    """The simple reason why the move was not the best, or "" if there is none."""
    found = move.reason
    if found is None:
        return ""
    opponent = move.colour.other.title()
    threatened = {cell.column for cell in found.cells}
    where = words.columns(list(threatened), "and")
    if found.reply:
        twice = f"in {where}" if len(threatened) > 1 else f"twice over in {where}"
        return (
            f"It allowed a double threat: {opponent} can play column {found.reply.column + 1} "
            f"and threaten to win {twice}."
        )
    return {
        Oversight.MISSED_WIN: f"A missed win: four in a row was there in {where}.",
        Oversight.MISSED_BLOCK: f"A missed block: {opponent} was about to win in {where}.",
        Oversight.PLAYED_UNDER: f"That disc is right under {opponent}'s winning cell.",
    }[found.oversight]


def detail(move: JudgedMove) -> str:
    return f"{consequence(move)} {reason(move)}".strip()
