"""Everything on the device as one file, and merging such a file back in."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from connect4.coach.judge import Puzzle
from connect4.players.match import Match
from connect4.rules import Game, GameError, notation
from connect4.storage import formats
from connect4.storage.formats import Document, FormatError, NewerVersion
from connect4.storage.saves import (
    CURRENT,
    GAME,
    PUZZLE,
    SET_ASIDE,
    SETTINGS,
    SOLVED,
    Saves,
    game_key,
)
from connect4.storage.settings import Settings
from connect4.storage.store import StorageError

FORMAT = "connect4-backup"
MAX_BYTES = 10_000_000

T = TypeVar("T")


class BackupError(ValueError):
    """A file that was not imported. The message is the cause, fit to show."""


@dataclass(frozen=True, slots=True)
class Backup:
    settings: Settings | None
    current: Match | None
    games: list[Match]
    puzzles: list[Puzzle]
    solved: list[Game]
    set_aside: dict[str, str]


@dataclass(frozen=True, slots=True)
class Merged:
    """What an import added."""

    games: int
    puzzles: int
    current: bool
    anything: bool


def export(saves: Saves) -> str:
    saves.set_aside_damaged()
    store, current = saves.store, saves.current()
    document = {
        "format": FORMAT,
        "version": formats.VERSION,
        "settings": formats.write_settings(saves.settings()) if store.get(SETTINGS) else None,
        "current": current and formats.write_match(current),
        "games": [formats.write_match(match) for match in saves.past_games()],
        "puzzles": [formats.write_puzzle(puzzle) for puzzle in saves.own_puzzles()],
        "solved": [{"moves": moves} for moves in sorted(saves.solved()) if _is_game(moves)],
        "set_aside": {k.removeprefix(SET_ASIDE): store.get(k) for k in store.names(SET_ASIDE)},
    }
    return json.dumps(document, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("the file is over 10 MB, larger than any backup")


def read(data: bytes) -> Backup:
    """Check the whole file, so that a bad one changes nothing."""
    check_size(len(data))
    document = _parse(data)
    try:
        formats.versioned(document)
        aside = formats.field(document, "set_aside", dict)
        if not all(isinstance(text, str) for text in aside.values()):
            raise FormatError('its "set_aside" holds something that is not text')
        return Backup(
            settings=_optional(document, "settings", formats.read_settings),
            current=_optional(document, "current", formats.read_match),
            games=_each(document, "games", formats.read_match),
            puzzles=_each(document, "puzzles", formats.read_puzzle),
            solved=_each(document, "solved", formats.read_game),
            set_aside=aside,
        )
    except NewerVersion as error:
        raise BackupError(f"{error}; update the game and try again") from None
    except FormatError as error:
        raise BackupError(f"the backup is damaged: {error}") from None


def merge(saves: Saves, backup: Backup) -> Merged:
    """Add what the device lacks. Nothing that it has is lost or changed."""
    saves.set_aside_damaged()  # or a damaged entry would keep its sound copy out
    games, current = list(backup.games), None
    ours, theirs = saves.current(), backup.current
    if theirs and not _has_seen(saves, ours, theirs):
        if (
            ours is None
            or theirs.continues(ours)
            or (theirs.is_under_way and not ours.is_under_way)
        ):
            helped = ours and ours.id == theirs.id and ours.assisted
            current = theirs.assist() if helped else theirs
        if theirs.is_over or (theirs.is_under_way and not current):
            games.insert(0, theirs)  # first, so that a filed copy of the same ending replaces it

    documents = {
        **{game_key(match): formats.write_match(match) for match in games},
        **{f"{PUZZLE}{puzzle.game}": formats.write_puzzle(puzzle) for puzzle in backup.puzzles},
        **{f"{SOLVED}{game}": formats.write_game(game) for game in backup.solved},
        **({SETTINGS: formats.write_settings(backup.settings)} if backup.settings else {}),
    }
    entries = {key: formats.dumps(document) for key, document in documents.items()}
    entries |= {SET_ASIDE + key: text for key, text in backup.set_aside.items()}
    new = {key: text for key, text in entries.items() if saves.store.get(key) is None}
    if current:
        new[CURRENT] = formats.dumps(formats.write_match(current))
    try:
        saves.store.put_all(new)
    except StorageError as error:
        raise BackupError(str(error)) from None
    saves.records()  # brings the best scores up to date
    return Merged(
        games=sum(key.startswith(GAME) for key in new),
        puzzles=len({key.partition(":")[2] for key in new if key.startswith((PUZZLE, SOLVED))}),
        current=current is not None,
        anything=bool(new),
    )


def _has_seen(saves: Saves, ours: Match | None, theirs: Match) -> bool:
    return any(match and match.continues(theirs) for match in [ours, *saves.past_games()])


def _parse(data: bytes) -> Document:
    encoding = json.detect_encoding(data)  # UTF-8, -16 or -32, with a byte-order mark or not
    text = data.decode(encoding, errors="replace").strip("\ufeff \t\r\n")
    if not text:
        raise BackupError("the file is empty")
    try:
        document = json.loads(text, parse_float=_number)
    except (ValueError, RecursionError) as error:
        if f'"{FORMAT}"' not in text:
            raise BackupError("the file is not a Connect Four backup") from None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BackupError(f"the backup is cut off or damaged{where}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BackupError("the file is not a Connect Four backup")
    return document


def _number(text: str) -> float:
    """JSON has one kind of number, and some formatters write 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _optional(document: Document, name: str, reader: Callable[[Document], T]) -> T | None:
    value = document.get(name)
    return None if value is None else _part(value, f'"{name}"', reader)


def _each(document: Document, name: str, reader: Callable[[Document], T]) -> list[T]:
    items = enumerate(formats.field(document, name, list), start=1)
    return [_part(item, f'entry {number} of "{name}"', reader) for number, item in items]


def _part(value: object, where: str, reader: Callable[[Document], T]) -> T:
    try:
        return reader(formats.as_document(value))
    except FormatError as error:
        raise FormatError(f"in {where}, {error}") from None


def _is_game(moves: str) -> bool:
    try:
        notation.from_digits(moves)
    except GameError:
        return False
    return True
