"""A win told in steps, with one idea or one move in each."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from connect4.coach import waiting_words, win_words
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.language import Message, _, ngettext
from connect4.rules import Cell
from connect4.rules.bitboard import cells

_TRAPS = {
    Theme.OPEN_THREE: Message("That is the trap, called an open three."),
    Theme.DOUBLE_THREAT: Message("That is the trap: two threats at once."),
    Theme.STACKED: Message("That is the trap: stacked threats."),
    Theme.SEVEN: Message("That is the trap, shaped like a 7."),
}
_ON_TOP = Message("You answer on top."), Message("{name} answers on top.")
_TWIN = Message("You take its twin."), Message("{name} takes its twin.")
_BLOCK = Message("You have to block."), Message("{name} has to block.")


class Drawn(IntEnum):
    """How much of a win is on the board. Each includes those before it."""

    LINES = auto()  # the fours that decide
    SHARES = auto()  # who will get each cell
    TWINS = auto()


class Step(NamedTuple):
    moves: int  # how many of `win.whole` have been played
    message: str
    detail: str = ""
    drawn: Drawn = Drawn.LINES
    is_move: bool = True  # if not, the discs are those of the step before


def steps(win: Win, voice: Voice) -> list[Step]:
    """Return the goal, the moves up to the proof, why that is one, and the moves to the end."""
    found = [_goal(win, voice)]
    for place in range(len(win.whole)):
        found.append(Step(place + 1, *_caption(win, place, voice), found[-1].drawn))
        if win.rule and place + 1 == len(win.line):
            found += _why_waiting_wins(win, voice)
    return found


def _goal(win: Win, voice: Voice) -> Step:
    if win.quiet_moves:
        forms = Message("One way for you to win."), Message("One way for {name} to win.")
    else:
        forms = Message("How you can win."), Message("How {name} can win.")
    if win.rule:
        aim = waiting_words.aim(win)
    elif win.end.is_won:
        aim = _("Three discs of a four are in place, and its last cell can be played.")
    else:
        aim = _("The aim is a trap: two ways to make four, of which only one can be stopped.")
    return Step(0, voice.say(win.winner, *forms), aim, is_move=False)


def _why_waiting_wins(win: Win, voice: Voice) -> Iterator[Step]:
    assert win.rule
    winner, moves = win.winner, len(win.line)
    answers = voice.say(winner, *_ON_TOP)
    known = _(
        "Each move is answered in the same column, so it is already known who gets each cell."
    )
    yield Step(moves, answers, known, Drawn.SHARES, is_move=False)

    falls = voice.say(
        winner, Message("That four falls to you."), Message("That four falls to {name}.")
    )
    forced = voice.say(
        winner.other,
        # Translators: "It" is the other side's line of four.
        Message(
            "You will run out of other moves, and have to play under each cell that it needs. "
            "You cannot make four first."
        ),
        Message(
            "{name} will run out of other moves, and have to play under each cell that it needs. "
            "{name} cannot make four first."
        ),
    )
    yield Step(moves, falls, forced, Drawn.SHARES, is_move=False)

    if win.rule.pairs:
        twins = _(
            "The lettered cells can be played at once, so they go in pairs: one to each side."
        )
        # Translators: Twins are two cells with the same letter. Each side gets one of them.
        yield Step(moves, _("One exception: twins."), twins, Drawn.TWINS, is_move=False)


def _caption(win: Win, place: int, voice: Voice) -> tuple[str, str]:
    """Return what the move at this place in `win.whole` is for, and anything more to say of it."""
    game = win.after(place + 1)
    if game.outcome:
        message = voice.say(
            win.winner, Message("Four in a row. You win."), Message("Four in a row. {name} wins.")
        )
        return message, win_words.finish(win, game)
    if place % 2:
        return _defence(win, place, voice), ""
    if place != len(win.line) - 1:
        return _attack(win, place, voice)
    if not win.rule:
        return _TRAPS[win.ending](), win_words.proof(win, voice)
    message = voice.say(win.winner, Message("Now you can wait."), Message("Now {name} can wait."))
    return message, _still_needed(win.cells)


def _attack(win: Win, place: int, voice: Voice) -> tuple[str, str]:
    winner, line = win.winner, win.whole
    if place >= len(win.line):
        forms = _ON_TOP if line[place] == line[place - 1] else _TWIN
        return voice.say(winner, *forms), ""
    if place not in win.quiet_moves:
        return _("That threatens four in column {column}.", column=line[place + 1] + 1), ""
    before, after = win.positions[place : place + 2]
    if before.winning_columns(winner.other):
        return voice.say(winner, *_BLOCK), ""
    if made := after.threats(winner) & ~before.threats(winner):
        cell = next(cells(made))
        where = _(
            "A disc in column {column}, row {row} would win.",
            column=cell.column + 1,
            row=cell.row + 1,
        )
        return _("That is a threat for later."), where
    return _("That keeps the win."), _("It threatens nothing yet, so there is a choice of replies.")


def _defence(win: Win, place: int, voice: Voice) -> str:
    before, after = win.after(place).position, win.after(place + 1).position
    threatened, is_lost = before.winning_columns(win.winner), after.winning_columns(win.winner)
    if win.whole[place] in threatened and len(threatened) > 1:
        forms = Message("You can block only one."), Message("{name} can block only one.")
    elif win.whole[place] in threatened:
        forms = _BLOCK
    elif is_lost:
        forms = Message("You have no safe move left."), Message("{name} has no safe move left.")
    elif after.winning_columns(win.winner.other):
        forms = Message("You threaten four."), Message("{name} threatens four.")
    elif place < len(win.line):
        forms = (
            Message("That is one of your best tries."),
            Message("That is one of {name}'s best tries."),
        )
    else:
        forms = Message("You have to play somewhere."), Message("{name} has to play somewhere.")
    return voice.say(win.winner.other, *forms)


def _still_needed(needed: Sequence[Cell]) -> str:
    places = (
        _("column {column}, row {row}", column=cell.column + 1, row=cell.row + 1) for cell in needed
    )
    # Translators: {cells} is a list, as in "column 2, row 3; column 4, row 5".
    return ngettext(
        "The four on the white line decides the game. It still needs one cell: {cells}.",
        "The four on the white line decides the game. It still needs {n} cells: {cells}.",
        len(needed),
        cells="; ".join(places),
    )
