"""The stored form of a workshop's bot, as docs/saves.md describes it."""

import re
from typing import NamedTuple

from connect4.storage import formats
from connect4.storage.documents import Document, FormatError, checksum, field, number

LONGEST_CODE = 200_000  # characters. The browser has room for about 5 million, games included
LONGEST_NAME = 60

_ID = re.compile("[0-9a-f]{8}")


class Bot(NamedTuple):
    id: str
    name: str
    code: str
    changed: int = 0  # in seconds since 1970


def write_bot(bot: Bot) -> Document:
    return bot._asdict()


def read_bot(document: Document) -> Bot:
    bot_id, name, code = (field(document, part, str) for part in ("id", "name", "code"))
    if not _ID.fullmatch(bot_id):
        raise FormatError('its "id" is not the id of a bot')
    if not 0 < len(name) <= LONGEST_NAME or len(code) > LONGEST_CODE:
        raise FormatError('its "name" or "code" is not of a length that a bot can have')
    return Bot(bot_id, name, code, number(document, "changed", formats.LAST_TIME))


def reconcile(ours: Bot, theirs: Bot) -> Bot | None:
    """Code cannot be merged, so a bot that differs is kept beside ours."""
    if ours.code == theirs.code:
        return None
    name = f"{theirs.name.removesuffix(' (imported)')[: LONGEST_NAME - 11]} (imported)"
    return theirs._replace(id=checksum(theirs.id + theirs.code), name=name)
