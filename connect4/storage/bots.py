"""A bot of the workshop: its stored form and its merge."""

import re
from typing import NamedTuple

from connect4.language import npgettext
from connect4.storage.documents import LAST_TIME, Document, FormatError, field, number
from connect4.storage.kind import Editable

LONGEST_CODE = 200_000  # characters. The browser has room for about 5 million, games included
LONGEST_NAME = 60
BOT_ID = re.compile("[0-9a-f]{8}")


class Bot(NamedTuple):
    id: str
    name: str
    code: str
    changed: int = 0  # in seconds since 1970


def _read(document: Document) -> Bot:
    bot_id, name, code = (field(document, part, str) for part in ("id", "name", "code"))
    if not BOT_ID.fullmatch(bot_id):
        raise FormatError('its "id" is not the id of a bot')
    if not 0 < len(name) <= LONGEST_NAME or len(code) > LONGEST_CODE:
        raise FormatError('its "name" or "code" is not of a length that a bot can have')
    return Bot(bot_id, name, code, number(document, "changed", LAST_TIME))


BOTS = Editable(
    key="bot:",
    version=8,
    read=_read,
    write=Bot._asdict,
    name=lambda bot: bot.id,
    section="bots",
    noun=lambda n: npgettext("import report", "{n} bot", "{n} bots", n),
    combine=lambda one, other: one if (one.name, one.code) == (other.name, other.code) else None,
    rank=lambda bot: (bot.changed,),
    family=lambda bot: bot.id,
    copy=lambda bot, digits: bot._replace(id=digits),
)
