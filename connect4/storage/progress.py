"""Puzzles, and the progress in them, in lessons and in drills: their stored forms and readers.

These values are only ever added. Most of them are read from their keys alone, in one pass.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from connect4.coach.lesson import Learned
from connect4.coach.puzzles import KEEPING, LONGEST_WIN, Goal, Puzzle
from connect4.coach.recall import Drilled, LineProgress, Recall
from connect4.coach.training import DailyResult, Deed, PuzzleEvent, PuzzleProgress
from connect4.language import npgettext
from connect4.players import glicko
from connect4.rules import Colour, notation
from connect4.storage import documents
from connect4.storage.documents import Document, FormatError, choice, field, number
from connect4.storage.kind import Kind
from connect4.storage.saves import Saves

FIRST_DEVIATION = 180  # less than for games: one slip in an easy puzzle says little
MOST_TRIES = 10**6
_LESSON_ID = re.compile(r"[a-z0-9-]{1,40}")

T = TypeVar("T")


def _write_line(puzzle: Puzzle) -> Document:
    return {"moves": str(puzzle.game), "line": notation.digits(puzzle.line)}


def _read_puzzle(document: Document) -> Puzzle:
    game = documents.game(document)
    end = documents.replay(f"{game}{field(document, 'line', str)}")
    puzzle = Puzzle(game, end.moves[len(game.moves) :], choice(document, "goal", Goal))
    if puzzle.goal is not Goal.WIN:
        if len(puzzle.line) != 1:
            raise FormatError('its "line" is not one move')
    elif not end.position.is_won or end.to_move is game.to_move or puzzle.length > LONGEST_WIN:
        raise FormatError(f'its "line" is not a win in at most {LONGEST_WIN} moves')
    return puzzle


def _read_puzzle_v1(document: Document) -> Puzzle:
    """Read a puzzle of version 1, which has no goal: each is a win in two moves or more."""
    puzzle = _read_puzzle({**document, "goal": Goal.WIN.value})
    if puzzle.length < 2:
        raise FormatError(f'its "line" is not a win in 2 to {LONGEST_WIN} moves')
    return puzzle


def _read_event(document: Document) -> PuzzleEvent:
    time = number(document, "time", documents.LAST_TIME * 1000)
    return PuzzleEvent(time, str(documents.game(document)), choice(document, "deed", Deed))


def _event_named(name: str) -> PuzzleEvent:
    moves, time, deed = name.split("-")
    return PuzzleEvent(_time_named(time), moves, Deed(deed))


def _time_named(digits: str) -> int:
    return number({"time": int(digits)}, "time", documents.LAST_TIME * 1000)


def _read_recall(document: Document) -> Recall:
    time, moves = number(document, "time", documents.LAST_TIME * 1000), documents.game(document)
    return Recall(
        time, choice(document, "side", Colour), str(moves), choice(document, "deed", Drilled)
    )


def _recall_named(name: str) -> Recall:
    side, moves, time, deed = name.split("-")
    return Recall(_time_named(time), Colour(side), moves, Drilled(deed))


def _read_daily(document: Document) -> DailyResult:
    try:
        day = date.fromisoformat(field(document, "day", str))
    except ValueError:
        raise FormatError('its "day" is not a date') from None
    return DailyResult(day, *(number(document, name, MOST_TRIES) for name in ("hints", "wrong")))


def _read_learned(document: Document) -> Learned:
    """Read a solved exercise, even one of a lesson that this release lacks."""
    lesson = field(document, "lesson", str)
    if not _LESSON_ID.fullmatch(lesson):
        raise FormatError('its "lesson" is not an id')
    return Learned(lesson, number(document, "step", MOST_TRIES))


def _puzzles(n: int) -> str:
    return npgettext("import report", "{n} puzzle", "{n} puzzles", n)


V1_PUZZLES = Kind(  # only earlier releases and imports add to these
    key="puzzle:",
    version=1,
    read=_read_puzzle_v1,
    write=_write_line,
    name=lambda puzzle: str(puzzle.game),
    section="puzzles",
    noun=_puzzles,
)
SOLVED = Kind(
    key="solved:",
    version=1,
    read=documents.game,
    write=lambda game: {"moves": str(game)},
    name=str,
    section="solved",
    noun=lambda n: npgettext("import report", "{n} solved puzzle", "{n} solved puzzles", n),
)
OWN_PUZZLES = Kind(
    key="practice:",
    version=4,
    read=_read_puzzle,
    write=lambda puzzle: {**_write_line(puzzle), "goal": puzzle.goal},
    name=lambda puzzle: str(puzzle.game),
    section="practice",
    noun=_puzzles,
)
PUZZLE_EVENTS = Kind(
    key="tried:",
    version=4,
    read=_read_event,
    write=lambda event: {"moves": event.moves, "time": event.time, "deed": event.deed},
    name=lambda event: f"{event.moves}-{event.time}-{event.deed}",
    section="tried",
    noun=lambda n: npgettext("import report", "{n} puzzle result", "{n} puzzle results", n),
)
DAILY_RESULTS = Kind(
    key="daily:",
    version=4,
    read=_read_daily,
    write=lambda result: {**result._asdict(), "day": result.day.isoformat()},
    name=lambda result: result.day.isoformat(),
    section="daily",
    noun=lambda n: npgettext("import report", "{n} daily puzzle", "{n} daily puzzles", n),
    rank=lambda result: (result.wrong, result.hints),  # the cleaner go may have known the answer
)
LEARNED = Kind(
    key="learned:",
    version=4,
    read=_read_learned,
    write=lambda learned: {"lesson": learned.lesson, "step": learned.step},
    name=str,
    section="learned",
    noun=lambda n: npgettext("import report", "{n} lesson exercise", "{n} lesson exercises", n),
)
# These are kept apart from `OWN_PUZZLES`, as earlier releases would call their goals damaged.
SLIPS = replace(OWN_PUZZLES, key="slip:", version=10, section="slips")
RECALLS = Kind(
    key="drilled:",
    version=10,
    read=_read_recall,
    write=Recall._asdict,
    name=lambda recall: f"{recall.side}-{recall.moves}-{recall.time}-{recall.deed}",
    section="drilled",
    noun=lambda n: npgettext("import report", "{n} drill result", "{n} drill results", n),
)
BEST_SPRINT = Kind[int](
    key="sprint",
    version=10,
    read=lambda document: number(document, "solved", MOST_TRIES),
    write=lambda solved: {"solved": solved},
    section="sprint",
    noun=lambda n: npgettext("import report", "{n} best Sprint", "{n} best Sprints", n),
    rank=lambda solved: (solved,),
)
_OWN = V1_PUZZLES, OWN_PUZZLES, SLIPS
KINDS: list[Kind[Any]] = [
    *(V1_PUZZLES, SOLVED, OWN_PUZZLES, PUZZLE_EVENTS, DAILY_RESULTS, LEARNED),
    *(SLIPS, RECALLS, BEST_SPRINT),
]


class StoredProgress:
    def __init__(self, saves: Saves) -> None:
        self._keys = saves.store.keys(*(kind.key for kind in KINDS))

    def days(self) -> set[date]:
        """Return the days on which the daily puzzle was solved."""
        return set(self._names(DAILY_RESULTS, date.fromisoformat))

    def learned(self) -> set[str]:
        return set(self._names(LEARNED, str))

    def puzzles(self) -> PuzzleProgress:
        own = sorted({name for kind in _OWN for name in self._names(kind, str)})
        return PuzzleProgress(
            self._names(PUZZLE_EVENTS, _event_named), set(self._names(SOLVED, str)), own
        )

    def lines(self, side: Colour) -> LineProgress:
        return LineProgress(r for r in self._names(RECALLS, _recall_named) if r.side is side)

    def _names(self, kind: Kind[Any], read: Callable[[str], T]) -> Iterator[T]:
        for key in self._keys:
            if key.startswith(kind.key):
                with suppress(ValueError):  # not a key that the game wrote
                    yield read(key.removeprefix(kind.key))


def rating(progress: PuzzleProgress) -> glicko.Rating:
    return glicko.rate(((e.rating, share) for e, share in progress.results()), FIRST_DEVIATION)


def own_puzzle(saves: Saves, moves: str) -> Puzzle | None:
    return next(filter(None, (saves.get(kind, moves) for kind in _OWN)), None)


def best_sprint(saves: Saves) -> int:
    return saves.get(BEST_SPRINT) or 0


def keep_own_puzzle(saves: Saves, puzzle: Puzzle) -> Puzzle:
    """Store it, unless its position or the mirror image is kept already. Return the kept one."""
    positions = puzzle.game.position, puzzle.game.position.mirrored()
    for name in sorted(name for kind in _OWN for name in saves.names(kind)):
        own = own_puzzle(saves, name) if len(name) == len(puzzle.game.moves) else None
        if own and own.game.position in positions:
            return own
    saves.put(SLIPS if puzzle.goal in KEEPING.values() else OWN_PUZZLES, puzzle)
    return puzzle
