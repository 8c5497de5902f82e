"""What the coach says of the moments that `story.py` picks."""

from collections.abc import Mapping

from connect4.coach import waiting_words, win_words
from connect4.coach.reasons import Reason
from connect4.coach.story import Moment, Part
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.engine.scores import Result, moves_left
from connect4.language import Message, _, ngettext


def summary(moment: Moment, reasons: Mapping[int, Reason], voice: Voice) -> str:
    """Return a moment in one sentence."""
    move, reason = moment.move, reasons.get(moment.move.index)
    if moment.ending:
        return _ending_summary(move, moment.ending, voice)
    if moment.part is Part.FROM_THE_START:
        winner = move.colour if move.result is Result.WIN else move.colour.other
        return voice.say(
            winner,
            Message("You could win from the start, and never slipped."),
            Message("{name} could win from the start, and never slipped."),
        )
    return _slip_summary(move, reason, voice)


def how_it_began(first: JudgedMove) -> str:
    """Explain the start of a game in which the loser never had a chance."""
    if first.index:
        return _("The position that was set up could already be won by force.")
    return _(
        "Whoever starts in the middle column can always win, but only by never making a "
        "mistake. The other side can only hold out, and wait for one."
    )


def how_it_ended(win: Win, voice: Voice) -> str:
    """Say what the winner really did, to go with its picture."""
    if win.rule:
        return waiting_words.how_it_ended(win, voice)
    return f"{win_words.played(win, voice)} {win_words.proof(win, voice)}"


def _slip_summary(move: JudgedMove, reason: Reason | None, voice: Voice) -> str:
    is_proof = reason and not reason.win.quiet_moves
    is_missed = reason.is_missed if reason else move.result is not Result.LOSS
    theme = reason.theme if reason and is_proof else None
    is_trap = reason and is_proof and not reason.win.rule
    if theme is Theme.FOUR:
        forms = (
            # Translators: "Move 7" is that side's seventh move, here and in the sentences like it.
            Message("Your move {number} missed a win."),
            Message("{name}'s move {number} missed a win."),
        )
    elif theme is Theme.BLOCK:
        forms = (
            Message("Your move {number} missed a block."),
            Message("{name}'s move {number} missed a block."),
        )
    elif theme is Theme.UNDER:
        forms = (
            Message("Your move {number} helped {rival} make four."),
            Message("{name}'s move {number} helped {rival} make four."),
        )
    elif is_trap and is_missed:
        forms = (
            Message("Your move {number} missed a winning trap."),
            Message("{name}'s move {number} missed a winning trap."),
        )
    elif is_trap:
        forms = (
            Message("Your move {number} allowed a trap."),
            Message("{name}'s move {number} allowed a trap."),
        )
    elif is_missed:
        return _missed_win(move, voice)
    else:
        forms = (
            Message("Your move {number} gave {rival} a way to win."),
            Message("{name}'s move {number} gave {rival} a way to win."),
        )
    return voice.say(move.colour, *forms, number=move.turn, rival=voice.name(move.colour.other))


def _missed_win(move: JudgedMove, voice: Voice) -> str:
    left = moves_left(move.judgement.best, move.index)
    if move.colour is voice.person:
        return ngettext(
            "Your move {number} missed a win in {n} move.",
            "Your move {number} missed a win in {n} moves.",
            left,
            number=move.turn,
        )
    return ngettext(
        "{name}'s move {number} missed a win in {n} move.",
        "{name}'s move {number} missed a win in {n} moves.",
        left,
        name=voice.name(move.colour),
        number=move.turn,
    )


def _ending_summary(move: JudgedMove, ending: Reason, voice: Voice) -> str:
    win = ending.win
    if not (win.rule or win.end.is_won):
        return voice.say(
            win.winner, Message("You won with a trap."), Message("{name} won with a trap.")
        )
    if win.rule or (ending.theme is Theme.UNDER and move.verdict is Verdict.BEST):
        return voice.say(
            win.winner.other,
            Message("You ran out of safe moves."),
            Message("{name} ran out of safe moves."),
        )
    if ending.theme is Theme.BLOCK:
        forms = (
            Message("You did not block column {column}."),
            Message("{name} did not block column {column}."),
        )
        return voice.say(win.winner.other, *forms, column=win.line[0] + 1)
    return voice.say(
        win.winner,
        Message("You won on top of the last disc."),
        Message("{name} won on top of the last disc."),
    )
