"""Reads many games. The work can pause, and tells how far it has come."""

import io
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from connect4.engine.pausable import Pausable
from connect4.language import _, ngettext, number
from connect4.rules import GameError
from connect4.rules.study import Study
from connect4.text import files, lines
from connect4.text.lines import Entry
from connect4.text.reading import Counting, Reading, counts_from_zero

MAX_MEGABYTES = 5
MAX_GAMES = 20_000

OnProgress = Callable[[float], None]


@dataclass(slots=True)
class Found:
    from_zero: bool  # how its digits were counted
    studies: list[Study] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)  # a line's number, and the cause
    countings: Counter[Counting | None] = field(default_factory=Counter)
    boards: int = 0


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        # Translators: "it" is a file of games.
        cause = _("it is over {size} MB: split it, and import each part", size=MAX_MEGABYTES)
        raise GameError(cause)


def find(text: str, from_zero: bool | None, on_progress: OnProgress) -> Pausable[Found]:
    """Return the games in a text. Raises `GameError` if it is too long.

    Unless `from_zero` says how to count, the games that show it speak for those that do not.
    """
    check_size(len(text))
    stream = io.StringIO(text, newline=None)
    readings: dict[Entry, Reading | GameError] = {}
    for entry in files.entries(lines.bounded(stream)):
        if len(readings) == MAX_GAMES:
            raise GameError(_too_many(entry.line))
        readings[entry] = _read(entry, None)
        on_progress(stream.tell() / len(text))
        yield
    countings = Counter(each.counting for each in readings.values() if isinstance(each, Reading))
    found = Found(counts_from_zero(countings) if from_zero is None else from_zero)
    for entry, reading in readings.items():
        counting = reading.counting if isinstance(reading, Reading) else None
        if counting and (found.from_zero or counting is Counting.FROM_ZERO):
            reading = _read(entry, found.from_zero)
            yield
        if isinstance(reading, GameError):
            found.faults.append((entry.line, str(reading)))
        else:
            found.studies.append(reading.study)
            found.countings[reading.counting] += 1
            found.boards += reading.study.start > 0
    return found


def _too_many(line: int) -> str:
    # Translators: "it" is a file of games.
    return ngettext(
        "it has over {n} game: split it at line {line}",
        "it has over {n} games: split it at line {line}",
        MAX_GAMES,
        line=number(line),
    )


def _read(entry: Entry, from_zero: bool | None) -> Reading | GameError:
    try:
        if "\N{REPLACEMENT CHARACTER}" in entry.text and not entry.fault:
            # Translators: "it" is a line of a file.
            raise GameError(_("it has letters that are not UTF-8: save the file as UTF-8"))
        reading = files.read(entry, from_zero)
    except GameError as error:
        return error.with_traceback(None)
    # Translators: "it" is a line of a file.
    return reading if reading.game.moves else GameError(_("it has no moves"))
