"""What the players of an online game send: always the whole state, as a link would carry it."""

import json
from typing import NamedTuple

from connect4.friends import links
from connect4.friends.contact import Reaction
from connect4.friends.shared import LAST_ROUND, SharedGame
from connect4.rules import GameError
from connect4.storage import documents
from connect4.storage.documents import Document, FormatError, choice, field, number

LONGEST = 2000  # bytes
PADDED = 512  # bytes, so that a relay cannot tell the length of a name or a game
MOST_VISITS = 4
NOTHING = b" " * PADDED  # takes the place of a state that is withdrawn


class Pulse(NamedTuple):
    """What makes a message a sign of life. A relay does not keep such a message."""

    visit: str  # random, for each opening of the page
    number: int  # counts up within a visit
    heard: tuple[str, ...]  # the friend's visits. Only a fresh message can name the current one
    is_here: bool
    thought: int = 0  # the milliseconds that the sender has been on the clock for this move
    reaction: Reaction | None = None


class Message(NamedTuple):
    sender: str  # their token
    state: SharedGame
    is_shown: bool  # this state has been on the sender's screen
    pulse: Pulse | None = None
    deleted: int = 0  # a round that the sender has deleted, and so no longer hears of


def write(message: Message) -> bytes:
    sender, state, is_shown, pulse, deleted = message
    document = {
        "from": sender,
        "state": links.as_word(state),
        "shown": is_shown,
        "deleted": deleted,
    }
    extra = {"pulse": pulse._asdict()} if pulse else {}
    return json.dumps(document | extra).encode().ljust(PADDED)


def read(data: bytes) -> Message | None:
    """Return the message, or None if it is too long, malformed, or not a legal game."""
    if len(data) > LONGEST:
        return None
    try:
        document = documents.as_document(documents.parse(data.decode()))
        return Message(
            field(document, "from", str),
            links.from_word(field(document, "state", str)),
            field(document, "shown", bool),
            _read_pulse(field(document, "pulse", dict)) if "pulse" in document else None,
            number(document, "deleted", LAST_ROUND, default=0),
        )
    except (FormatError, GameError, UnicodeError):
        return None


def _read_pulse(document: Document) -> Pulse:
    is_known = document.get("reaction") in list(Reaction)  # a later release may have more
    return Pulse(
        field(document, "visit", str),
        field(document, "number", int),
        tuple(map(str, field(document, "heard", list)[:MOST_VISITS])),
        field(document, "is_here", bool),
        number(document, "thought", 2**40),
        choice(document, "reaction", Reaction) if is_known else None,
    )
