"""Everything on the device as one file, and the reading of such a file."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from connect4.engine.pausable import Pausable
from connect4.language import Message, _
from connect4.storage import documents
from connect4.storage.documents import Document, FormatError, NewerVersion, NotJson
from connect4.storage.games import LATEST
from connect4.storage.kind import Kind, Version
from connect4.storage.kinds import KINDS
from connect4.storage.local_games import GAMES
from connect4.storage.saves import SET_ASIDE, Saves
from connect4.text import decoding

FORMAT = "connect4-backup"
# Browsers store about 5 million characters, and JSON spends at most 6 bytes on each.
MAX_MEGABYTES = 50

_NOT_A_BACKUP = Message("the file is not a Connect Four backup")
# Translators: where a backup is damaged. {section} is a name in the file, such as games.
_IN_SECTION = Message('in "{section}", {cause}')
# Translators: where a backup is damaged. {section} is the name of a list in the file.
_IN_ENTRY = Message('in entry {number} of "{section}", {cause}')

T = TypeVar("T")


class BackupError(ValueError):
    """A file that was not imported. The message is the cause, fit to show."""


@dataclass(frozen=True, slots=True)
class Backup:
    sections: dict[Kind[Any], list[Version[Any]]]
    set_aside: dict[str, str]


def format_version() -> int:
    return max(kind.version for kind in KINDS)


def export(saves: Saves) -> Pausable[str]:
    """Return the file, with a line for each value. Devices with the same data give the same one."""
    store = saves.store
    parts = {"format": json.dumps(FORMAT), "version": str(format_version())}
    for kind in KINDS:
        lines = []
        for key in store.keys(*kind.prefixes) if kind.name else [kind.key]:
            if version := saves.read(kind, key):
                lines.append(documents.dumps(kind.write_version(version)))
            yield
        if kind.name:
            parts[kind.section] = "[" + ",".join(f"\n  {line}" for line in sorted(lines)) + "]"
        else:
            parts[kind.section] = lines[0] if lines else "null"
        yield
    set_aside = {key.removeprefix(SET_ASIDE): store.get(key) for key in store.keys(SET_ASIDE)}
    set_aside |= {each.name: each.text for each in saves.unreadable.values()}
    parts["set_aside"] = json.dumps(set_aside, sort_keys=True)
    return "{" + ",".join(f'\n "{name}": {text}' for name, text in parts.items()) + "\n}\n"


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        cause = _("the file is over {size} MB, larger than any backup", size=MAX_MEGABYTES)
        raise BackupError(cause)


def is_backup(text: str) -> bool:
    """Say whether a file is meant as a backup, even a damaged one, and not as a file of games."""
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"|"set_aside"\s*:', text))


def read(data: bytes) -> Pausable[Backup]:
    """Check the whole file, so that a bad one changes nothing."""
    check_size(len(data))
    document = _parse(data)
    try:
        version = documents.version_of(document, newest=format_version())
        documents.field(document, GAMES.section, list)  # every version has this one
        sections = {}
        for kind in KINDS:
            sections[kind] = yield from _section(document, kind)
        if version == 1 and (current := document.get("current")) is not None:
            # That version has the latest game itself, apart from the others.
            where = partial(_IN_SECTION, section="current")
            sections[GAMES].append(_entry(current, where, GAMES))
            sections[LATEST] = [_entry(current, where, LATEST)]
        set_aside = documents.field(document, "set_aside", dict)
        if not all(isinstance(text, str) for text in set_aside.values()):
            raise FormatError('its "set_aside" holds something that is not text')
    except FormatError as error:
        raise _refusal(error, error.cause) from None
    return Backup(sections, set_aside)


def _parse(data: bytes) -> Document:
    text = decoding.decode(data).strip("\ufeff \t\n")
    if not text:
        raise BackupError(_("the file is empty"))
    try:
        document = documents.parse(text)
    except NotJson as error:
        if f'"{FORMAT}"' not in text:
            raise BackupError(_NOT_A_BACKUP()) from None
        if error.line:
            cause = _("the backup is cut off or damaged at line {line}", line=error.line)
        else:
            cause = _("the backup is cut off or damaged")
        raise BackupError(cause) from None
    except FormatError as error:
        cause = _("the file is not a Connect Four backup: {cause}", cause=error.cause)
        raise BackupError(cause) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BackupError(_NOT_A_BACKUP())
    return document


def _section(document: Document, kind: Kind[T]) -> Pausable[list[Version[T]]]:
    """Read the values of one kind. A file from before that kind existed has no such section."""
    if not kind.name:
        single = document.get(kind.section)
        where = partial(_IN_SECTION, section=kind.section)
        return [] if single is None else [_entry(single, where, kind)]
    versions = []
    for number, item in enumerate(documents.field(document, kind.section, list, []), start=1):
        versions.append(_entry(item, partial(_IN_ENTRY, number=number, section=kind.section), kind))
        yield
    return versions


def _entry(value: object, where: Callable[..., str], kind: Kind[T]) -> Version[T]:
    """Read one value. `where` puts its place in the file before a `cause`."""
    try:
        return kind.read_version(documents.as_document(value))
    except FormatError as error:
        raise _refusal(error, where(cause=error.cause)) from None


def _refusal(error: FormatError, cause: str) -> BackupError:
    if isinstance(error, NewerVersion):
        # Translators: {cause} says that the data comes from a newer version of the game.
        return BackupError(_("{cause}; update the game and try again", cause=cause))
    return BackupError(_("the backup is damaged: {cause}", cause=cause))
