"""What the coach says of a judged move."""

from connect4 import words
from connect4.coach import win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.voice import NEUTRAL, Voice
from connect4.engine.scores import Result, moves_left
from connect4.language import Message, _, ngettext, pgettext

_FOURS = {
    Theme.FOUR: (
        Message("You could have made four in a row by playing column {column}."),
        Message("{name} could have made four in a row by playing column {column}."),
    ),
    Theme.BLOCK: (
        Message("A missed block: you were about to make four in column {column}."),
        Message("A missed block: {name} was about to make four in column {column}."),
    ),
    Theme.UNDER: (
        Message("That disc lets you play on top of it, and make four in a row."),
        Message("That disc lets {name} play on top of it, and make four in a row."),
    ),
}


def best_move(move: JudgedMove) -> str:
    """Say what the best move would have done, or that this was it."""
    if move.verdict is Verdict.BEST:
        if move.loses_at_once:
            return _("Nothing could help.")
        return _("Column {column} was best.", column=move.column + 1)
    better = words.one_of(move.judgement.better)
    if move.best_result is Result.DRAW:
        # Translators: {columns} is one number or a choice, as in "3" or "2, 3 or 5".
        return _("Column {columns} would have held the draw.", columns=better)
    if move.best_result is Result.LOSS:
        # Translators: {columns} is one number or a choice, as in "3" or "2, 3 or 5".
        return _("Column {columns} would have held out longer.", columns=better)
    # Translators: {columns} is one number or a choice, as in "3" or "2, 3 or 5".
    return ngettext(
        "Column {columns} would have won.",
        "Column {columns} would have won in {n} moves.",
        moves_left(move.judgement.best, move.index),
        columns=better,
    )


def consequence(move: JudgedMove, voice: Voice = NEUTRAL) -> str:
    """Say what the move that was played leads to, with best play."""
    left = moves_left(move.judgement.played, move.index)
    is_best, column = move.verdict is Verdict.BEST, move.column + 1
    if move.result is Result.LOSS:
        return _loss(move, left, voice)
    if move.result is Result.DRAW and is_best:
        # Translators: "It" is the move that was played.
        return _("It holds the draw.")
    if move.result is Result.DRAW:
        return _("Column {column} only draws.", column=column)
    if is_best:
        # Translators: "It" is the move that was played.
        return ngettext("It wins in {n} move.", "It wins in {n} moves.", left)
    return ngettext(
        "Column {column} still wins, but in {n} move.",
        "Column {column} still wins, but in {n} moves.",
        left,
        column=column,
    )


def label(move: JudgedMove, reason: Reason | None = None) -> str:
    """Return the verdict as the screen words it, with "good" replaced by what the move lost."""
    if move.verdict is Verdict.BLUNDER:
        # Translators: A move that turned a win into a loss. Keep every verdict short.
        return pgettext("verdict on a move", "blunder")
    if move.verdict is Verdict.MISTAKE:
        # Translators: A move that turned a win into a draw, or a draw into a loss.
        return pgettext("verdict on a move", "mistake")
    if move.verdict is Verdict.BEST:
        if move.loses_at_once:
            return pgettext("verdict on a move", "no defence")
        return pgettext("verdict on a move", "best")
    if move.loses_at_once:
        return pgettext("verdict on a move", "loses at once")
    if reason:
        # Translators: A move that overlooked something simple, but kept the result.
        return pgettext("verdict on a move", "oversight")
    if move.result is Result.WIN:
        return pgettext("verdict on a move", "slower win")
    return pgettext("verdict on a move", "quicker loss")


def explain(reason: Reason, voice: Voice = NEUTRAL) -> str:
    """Return a reason in at most 30 words, none of which needs a lesson."""
    win = reason.win
    if forms := _FOURS.get(reason.theme):
        return voice.say(win.winner, *forms, column=win.line[0] + 1)
    start = win_words.missed_start if reason.is_missed else win_words.start
    return f"{start(win, voice)} {win_words.point(win, voice)}"


def _loss(move: JudgedMove, left: int, voice: Voice) -> str:
    """Say how soon the other side wins after a move that loses."""
    winner, column = move.colour.other, move.column + 1
    if move.best_result is Result.LOSS:
        if winner is voice.person:
            return ngettext(
                "You can still win in {n} move.", "You can still win in {n} moves.", left
            )
        return ngettext(
            "{name} can still win in {n} move.",
            "{name} can still win in {n} moves.",
            left,
            name=voice.name(winner),
        )
    if winner is voice.person:
        return ngettext(
            "Column {column} lets you win in {n} move.",
            "Column {column} lets you win in {n} moves.",
            left,
            column=column,
        )
    return ngettext(
        "Column {column} lets {name} win in {n} move.",
        "Column {column} lets {name} win in {n} moves.",
        left,
        column=column,
        name=voice.name(winner),
    )
