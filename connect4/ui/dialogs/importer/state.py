"""Reads many games. The work can pause, and tells how far it has come."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from connect4.engine.pausable import Pausable
from connect4.rules import GameError
from connect4.rules.study import Study
from connect4.text import many, reader
from connect4.text.reading import Counting, Reading

MAX_MEGABYTES = 5
MAX_GAMES = 20_000

OnProgress = Callable[[float], None]


@dataclass(slots=True)
class Found:
    from_zero: bool  # how the games with neither a 0 nor a 7 were counted
    studies: list[Study] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)  # a line's number, and the cause
    countings: Counter[Counting | None] = field(default_factory=Counter)
    boards: int = 0


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise GameError(f"it is over {MAX_MEGABYTES} MB: split it, and import each part")


def decode(data: bytes) -> str:
    """Return the text of a file of games. Raises `GameError` if it cannot be one."""
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not text.strip():
        raise GameError("the file is empty")
    return text


def find(text: str, from_zero: bool | None, on_progress: OnProgress) -> Pausable[Found]:
    """Return the games in a text. Raises `GameError` if it is too long.

    Unless `from_zero` says how to count, the games that show it speak for those that do not.
    """
    check_size(len(text))
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    found, either = Found(bool(from_zero)), {}
    for number, entry in enumerate(many.split(lines), start=1):
        if number > MAX_GAMES:
            raise GameError(f"it has over {MAX_GAMES:,} games: split it at line {entry.line:,}")
        try:
            reading = _read(entry.text)
        except GameError as error:
            found.faults.append((entry.line, str(error)))
        else:
            if reading.counting is Counting.EITHER:
                either[len(found.studies)] = entry.text
            found.studies.append(reading.study)
            found.countings[reading.counting] += 1
            found.boards += reading.study.start > 0
        on_progress(entry.line / len(lines))
        yield
    if from_zero is None:
        found.from_zero = found.countings[Counting.FROM_ZERO] > found.countings[Counting.FROM_ONE]
    for place, game in either.items() if found.from_zero else ():
        found.studies[place] = reader.read(game, from_zero=True).study
        yield
    return found


def _read(text: str) -> Reading:
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise GameError("it has letters that are not UTF-8: save the file as UTF-8")
    reading = reader.read(text)
    if not reading.game.moves:
        raise GameError("it has no moves")
    return reading
