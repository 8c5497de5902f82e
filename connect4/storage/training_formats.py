"""The stored form of puzzles, and of progress in puzzles and lessons."""

import re
from datetime import date

from connect4.coach.lesson import Learned
from connect4.coach.puzzles import LONGEST_WIN, Goal, Puzzle
from connect4.coach.training import DailyResult, Deed, Event
from connect4.rules import notation
from connect4.storage.documents import Document, FormatError, field, number
from connect4.storage.formats import LAST_TIME, choice, continued, read_game

MOST_TRIES = 10**6
LESSON_ID = re.compile(r"[a-z0-9-]{1,40}")


def write_puzzle_v1(puzzle: Puzzle) -> Document:
    return {"moves": str(puzzle.game), "line": notation.digits(puzzle.line)}


def read_puzzle_v1(document: Document) -> Puzzle:
    """Version 1 has no goal: each is a win in two moves or more."""
    puzzle = read_puzzle({**document, "goal": Goal.WIN.value})
    if puzzle.length < 2:
        raise FormatError(f'its "line" is not a win in 2 to {LONGEST_WIN} moves')
    return puzzle


def write_puzzle(puzzle: Puzzle) -> Document:
    return {**write_puzzle_v1(puzzle), "goal": puzzle.goal}


def read_puzzle(document: Document) -> Puzzle:
    game = read_game(document)
    end = continued(game, field(document, "line", str))
    puzzle = Puzzle(game, end.moves[len(game.moves) :], choice(document, "goal", Goal))
    if puzzle.goal is not Goal.WIN:
        if len(puzzle.line) != 1:
            raise FormatError('its "line" is not one move')
    elif not end.position.is_won or end.to_move is game.to_move or puzzle.length > LONGEST_WIN:
        raise FormatError(f'its "line" is not a win in at most {LONGEST_WIN} moves')
    return puzzle


def write_event(event: Event) -> Document:
    return {"moves": event.moves, "time": event.time, "deed": event.deed}


def read_event(document: Document) -> Event:
    time = number(document, "time", LAST_TIME * 1000)
    return Event(time, str(read_game(document)), choice(document, "deed", Deed))


def name_of_event(event: Event) -> str:
    """It says all that the value does, so thousands can be read from their keys alone."""
    return f"{event.moves}-{event.time}-{event.deed}"


def event_named(name: str) -> Event:
    """Raises `ValueError` for any other name."""
    moves, time, deed = name.split("-")
    return Event(int(time), moves, Deed(deed))


def write_daily(result: DailyResult) -> Document:
    return {"day": result.day.isoformat(), "hints": result.hints, "wrong": result.wrong}


def read_daily(document: Document) -> DailyResult:
    try:
        day = date.fromisoformat(field(document, "day", str))
    except ValueError:
        raise FormatError('its "day" is not a date') from None
    return DailyResult(day, *(number(document, name, MOST_TRIES) for name in ("hints", "wrong")))


def write_learned(learned: Learned) -> Document:
    return {"lesson": learned.lesson, "step": learned.step}


def read_learned(document: Document) -> Learned:
    """A lesson that this release lacks is kept all the same."""
    lesson = field(document, "lesson", str)
    if not LESSON_ID.fullmatch(lesson):
        raise FormatError('its "lesson" is not an id')
    return Learned(lesson, number(document, "step", MOST_TRIES))
