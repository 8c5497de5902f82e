"""A win told in steps, with one idea or one move in each."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from connect4.coach import win_words
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.rules import Cell
from connect4.rules.bitboard import cells

_TRAPS = {
    Theme.OPEN_THREE: "That is the trap, called an open three.",
    Theme.DOUBLE_THREAT: "That is the trap: two threats at once.",
    Theme.STACKED: "That is the trap: stacked threats.",
    Theme.SEVEN: "That is the trap, shaped like a 7.",
}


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
        forms = "One way for you to win.", "One way for {name} to win."
    else:
        forms = "How you can win.", "How {name} can win."
    if win.rule:
        aim = f"The aim is {win_words.prize(win)}. It cannot be played yet, so it takes patience."
    elif win.end.is_won:
        aim = "Three discs of a four are in place, and its last cell can be played."
    else:
        aim = "The aim is a trap: two ways to make four, of which only one can be stopped."
    return Step(0, voice.say(win.winner, *forms), aim, is_move=False)


def _why_waiting_wins(win: Win, voice: Voice) -> Iterator[Step]:
    assert win.rule
    winner, moves = win.winner, len(win.line)
    answers = voice.say(winner, "You answer on top.", "{name} answers on top.")
    known = "Each move is answered in the same column, so it is already known who gets each cell."
    yield Step(moves, answers, known, Drawn.SHARES, is_move=False)

    falls = voice.say(winner, "That four falls to you.", "That four falls to {name}.")
    forced = voice.say(
        winner.other,
        "You will run out of other moves, and have to play under each cell that it needs. "
        "You cannot make four first.",
        "{name} will run out of other moves, and have to play under each cell that it needs. "
        "{name} cannot make four first.",
    )
    yield Step(moves, falls, forced, Drawn.SHARES, is_move=False)

    if win.rule.pairs:
        twins = "The lettered cells can be played at once, so they go in pairs: one to each side."
        yield Step(moves, "One exception: twins.", twins, Drawn.TWINS, is_move=False)


def _caption(win: Win, place: int, voice: Voice) -> tuple[str, str]:
    """Return what the move at this place in `win.whole` is for, and anything more to say of it."""
    game = win.after(place + 1)
    if game.outcome:
        message = voice.say(win.winner, "Four in a row. You win.", "Four in a row. {name} wins.")
        return message, win_words.finish(win, game)
    if place % 2:
        return _defence(win, place, voice), ""
    if place != len(win.line) - 1:
        return _attack(win, place, voice)
    if not win.rule:
        return _TRAPS[win.ending], win_words.proof(win, voice)
    needed = "; ".join(map(_where, win.cells))
    message = voice.say(win.winner, "Now you can wait.", "Now {name} can wait.")
    return message, f"The four on the white line decides the game. It still needs {needed}."


def _attack(win: Win, place: int, voice: Voice) -> tuple[str, str]:
    winner, line = win.winner, win.whole
    if place >= len(win.line):
        if line[place] == line[place - 1]:
            return voice.say(winner, "You answer on top.", "{name} answers on top."), ""
        return voice.say(winner, "You take its twin.", "{name} takes its twin."), ""
    if place not in win.quiet_moves:
        return f"That threatens four in column {line[place + 1] + 1}.", ""
    before, after = win.positions[place : place + 2]
    if before.winning_columns(winner.other):
        return voice.say(winner, "You have to block.", "{name} has to block."), ""
    if made := after.threats(winner) & ~before.threats(winner):
        return "That is a threat for later.", f"A disc in {_where(next(cells(made)))} would win."
    return "That keeps the win.", "It threatens nothing yet, so there is a choice of replies."


def _defence(win: Win, place: int, voice: Voice) -> str:
    before, after = win.after(place).position, win.after(place + 1).position
    threatened, is_lost = before.winning_columns(win.winner), after.winning_columns(win.winner)
    if win.whole[place] in threatened and len(threatened) > 1:
        forms = "You can block only one.", "{name} can block only one."
    elif win.whole[place] in threatened:
        forms = "You have to block.", "{name} has to block."
    elif is_lost:
        forms = "You have no safe move left.", "{name} has no safe move left."
    elif after.winning_columns(win.winner.other):
        forms = "You threaten four.", "{name} threatens four."
    elif place < len(win.line):
        forms = "That is one of your best tries.", "That is one of {name}'s best tries."
    else:
        forms = "You have to play somewhere.", "{name} has to play somewhere."
    return voice.say(win.winner.other, *forms)


def _where(cell: Cell) -> str:
    return f"column {cell.column + 1}, row {cell.row + 1}"
