"""Everything on the device as one file, and the reading of such a file."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from connect4.engine.pausable import Pausable
from connect4.players.local_game import LocalGame
from connect4.storage import documents, formats
from connect4.storage.documents import Document, FormatError, NewerVersion, NotJson
from connect4.storage.formats import CopyName
from connect4.storage.games import Games, by_id
from connect4.storage.kinds import KINDS, LATEST, Kind
from connect4.storage.saves import SET_ASIDE

FORMAT = "connect4-backup"
# Browsers store about 5 million characters, and JSON spends at most 6 bytes on each.
MAX_MEGABYTES = 50

T = TypeVar("T")


class BackupError(ValueError):
    """A file that was not imported. The message is the cause, fit to show."""


@dataclass(frozen=True, slots=True)
class Backup:
    local_games: list[LocalGame]  # of one game's copies, the one that is played on comes first
    latest: CopyName | None
    sections: dict[Kind[Any], list[Any]]
    set_aside: dict[str, str]


def format_version() -> int:
    return max(kind.version for kind in KINDS)


def export(games: Games) -> Pausable[str]:
    saves, store = games.saves, games.saves.store
    latest = saves.get(LATEST)
    local_games: list[LocalGame] = []
    for _, keys in sorted(by_id(games.keys()).items()):
        stored = games.read(keys)
        current, listed = stored.current(latest), stored.listed
        if current and listed:
            local_games += dict.fromkeys([current, *listed])
        yield

    document: dict[str, object] = {"format": FORMAT, "version": format_version()}
    for kind in KINDS:
        if kind.section and kind.write and kind.name:
            document[kind.section] = [kind.write(value) for value in saves.all(kind)]
        elif kind.section and kind.write:
            value = saves.get(kind)
            document[kind.section] = None if value is None else kind.write(value)
    document["latest"] = latest and formats.write_copy_name(latest)
    document["games"] = [formats.write_local_game(local) for local in local_games]
    set_aside = {key.removeprefix(SET_ASIDE): store.get(key) for key in store.keys(SET_ASIDE)}
    set_aside |= {each.name: each.text for each in saves.unreadable.values()}
    document["set_aside"] = dict(sorted(set_aside.items()))
    return json.dumps(document, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise BackupError(f"the file is over {MAX_MEGABYTES} MB, larger than any backup")


def read(data: bytes) -> Pausable[Backup]:
    """Check the whole file, so that a bad one changes nothing."""
    check_size(len(data))
    document = _parse(data)
    try:
        version = documents.version_of(document, newest=format_version())
        local_games, latest = yield from _local_games(document, version)
        sections = {}
        for kind in KINDS:
            # A kind that is newer than the file may be missing from it.
            if kind.section and (kind.version <= version or kind.section in document):
                sections[kind] = yield from _section(document, kind)
        set_aside = documents.field(document, "set_aside", dict)
        if not all(isinstance(text, str) for text in set_aside.values()):
            raise FormatError('its "set_aside" holds something that is not text')
    except NewerVersion as error:
        raise BackupError(f"{error}; update the game and try again") from None
    except FormatError as error:
        raise BackupError(f"the backup is damaged: {error}") from None
    return Backup(local_games, latest, sections, set_aside)


def _parse(data: bytes) -> Document:
    encoding = json.detect_encoding(data)  # UTF-8, -16 or -32, with a byte-order mark or not
    text = data.decode(encoding, errors="replace").strip("\ufeff \t\r\n")
    if not text:
        raise BackupError("the file is empty")
    try:
        document = documents.parse(text)
    except NotJson as error:
        if f'"{FORMAT}"' not in text:
            raise BackupError("the file is not a Connect Four backup") from None
        where = f" at line {error.line}" if error.line else ""
        raise BackupError(f"the backup is cut off or damaged{where}") from None
    except FormatError as error:
        raise BackupError(f"the file is not a Connect Four backup: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BackupError("the file is not a Connect Four backup")
    return document


def _local_games(
    document: Document, version: int
) -> Pausable[tuple[list[LocalGame], CopyName | None]]:
    if version == 1:  # it has the latest game itself, apart from the others
        current = _optional(document, "current", formats.read_local_game_v1)
        past = yield from _each(document, "games", formats.read_local_game_v1)
        return ([current, *past], CopyName.of(current)) if current else (past, None)
    local_games = yield from _each(document, "games", formats.read_local_game)
    return local_games, _optional(document, "latest", formats.read_copy_name)


def _section(document: Document, kind: Kind[T]) -> Pausable[list[T]]:
    if kind.name:
        return (yield from _each(document, kind.section, kind.read))
    value = _optional(document, kind.section, kind.read)
    return [] if value is None else [value]


def _optional(document: Document, name: str, reader: Callable[[Document], T]) -> T | None:
    value = document.get(name)
    return None if value is None else _part(value, f'"{name}"', reader)


def _each(document: Document, name: str, reader: Callable[[Document], T]) -> Pausable[list[T]]:
    values = []
    for number, item in enumerate(documents.field(document, name, list), start=1):
        values.append(_part(item, f'entry {number} of "{name}"', reader))
        yield
    return values


def _part(value: object, where: str, reader: Callable[[Document], T]) -> T:
    try:
        return reader(documents.as_document(value))
    except NewerVersion as error:
        raise NewerVersion(f"in {where}, {error}") from None
    except FormatError as error:
        raise FormatError(f"in {where}, {error}") from None
