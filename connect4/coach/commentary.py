"""What the coach says of a judged move."""

from connect4 import words
from connect4.coach import win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.voice import NEUTRAL, Voice
from connect4.engine.scores import Result, moves_left


def nth(move: JudgedMove) -> str:
    """Return which of its side's moves it is, as in "9th"."""
    return words.ordinal(move.index // 2 + 1)


def best_move(move: JudgedMove) -> str:
    """Say what the best move would have done, or that this was it."""
    if move.verdict is Verdict.BEST:
        return (
            "Nothing could help." if move.loses_at_once else f"Column {move.column + 1} was best."
        )
    better = words.columns(move.judgement.better).capitalize()
    if move.best_result is Result.DRAW:
        return f"{better} would have held the draw."
    if move.best_result is Result.LOSS:
        return f"{better} would have held out longer."
    left = moves_left(move.judgement.best, move.index)
    return f"{better} would have won in {left} moves." if left > 1 else f"{better} would have won."


def consequence(move: JudgedMove, voice: Voice = NEUTRAL) -> str:
    """Say what the move that was played leads to, with best play."""
    left = words.count(moves_left(move.judgement.played, move.index), "move")
    is_best, column = move.verdict is Verdict.BEST, move.column + 1
    if move.result is Result.WIN:
        return f"It wins in {left}." if is_best else f"Column {column} still wins, but in {left}."
    if move.result is Result.DRAW:
        return "It holds the draw." if is_best else f"Column {column} only draws."
    if move.best_result is Result.LOSS:
        forms = "You can still win in {left}.", "{name} can still win in {left}."
    else:
        forms = "Column {n} lets you win in {left}.", "Column {n} lets {name} win in {left}."
    return voice.say(move.colour.other, *forms, n=column, left=left)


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


def explain(reason: Reason, voice: Voice = NEUTRAL) -> str:
    """Return a reason in at most 30 words, none of which needs a lesson."""
    win = reason.win
    forms = {
        Theme.FOUR: (
            "You could have made four in a row by playing column {n}.",
            "{name} could have made four in a row by playing column {n}.",
        ),
        Theme.BLOCK: (
            "A missed block: you were about to make four in column {n}.",
            "A missed block: {name} was about to make four in column {n}.",
        ),
        Theme.UNDER: (
            "That disc lets you play on top of it, and make four in a row.",
            "That disc lets {name} play on top of it, and make four in a row.",
        ),
    }.get(reason.theme)
    if forms:
        return voice.say(win.winner, *forms, n=win.line[0] + 1)
    start = win_words.missed_start if reason.is_missed else win_words.start
    return f"{start(win, voice)} {win_words.point(win, voice)}"
