"""A shared game as the two parts of a link, `g=TAG&play=MOVES`. The relays carry the same two.

The moves are as in a plain link, so whatever reads that reads this too. The tag has the rest:

    1 byte   the version of this layout times 4, plus who resigned: 0 nobody, 1 red, 2 yellow
    1 byte   how many moves follow
    4 bytes  the series
    2 bytes  the round
    ...      in version 2, which is an online game: a length, and `live.LAYOUT` less its last zeros
    ...      red's name, a line feed and yellow's name, in UTF-8; nothing if there are no names
    2 bytes  the low half of a CRC-32 of the bytes above and the moves

It comes first, so that a link that is cut off anywhere can be told from a plain one. It is written
in lower-case base 32, as chat apps take "_", "*" and "~" for formatting, and drop final signs.
"""

import base64
import re
import struct
import zlib

from connect4.friends.live import LAYOUT, Live
from connect4.friends.shared import SERIES_BYTES, SharedGame, safe_names
from connect4.language import Message
from connect4.rules import Colour, GameError, notation

BY_LINK, ONLINE = 1, 2  # the versions of the layout
# Translators: "it" is a friend's link that cannot be opened.
CUT_OFF = Message("it is cut off. Copy the whole message and paste it, or ask for it again")
# Translators: "it" is a friend's link that cannot be opened.
DAMAGED = Message("it was changed on the way. Ask for it again")
# Translators: "it" is a friend's link that cannot be opened.
NEWER = Message("it comes from a newer version of the game. Update, and open it again")

_HEAD = struct.Struct(f">BB{SERIES_BYTES}sH")
_RESIGNERS = None, Colour.RED, Colour.YELLOW


def tag_of(state: SharedGame) -> str:
    first = (ONLINE if state.live else BY_LINK) * 4 + _RESIGNERS.index(state.resigned)
    data = _HEAD.pack(first, len(state.game.moves), bytes.fromhex(state.series), state.round)
    if state.live:
        live = bytes(state.live).rstrip(b"\0")
        data += bytes([len(live)]) + live
    data += "\n".join(state.names).encode() if any(state.names) else b""
    return base64.b32encode(data + _check(data, str(state.game))).decode().rstrip("=").lower()


def read(tag: str, moves: str) -> SharedGame:
    """Return the game in a link, whose parts may end in punctuation. Raises `GameError`."""
    tag, moves = re.split("[^A-Za-z2-7]", tag)[0], re.split("[^0-9]", moves)[0]
    fault = GameError(DAMAGED() if moves else CUT_OFF())
    try:
        signed = base64.b32decode(tag + "=" * (-len(tag) % 8), casefold=True)
        data, check = signed[:-2], signed[-2:]
        first, count, series, round_ = _HEAD.unpack_from(data)
    except (ValueError, struct.error):
        raise fault from None
    version, resigner = divmod(first, 4)
    if check != _check(data, moves):
        raise GameError(CUT_OFF()) if len(moves) < count else fault
    if version > ONLINE:
        raise GameError(NEWER())
    rest, live = data[_HEAD.size :], None
    if version == ONLINE and rest and rest[0] <= LAYOUT.size:
        end = 1 + rest[0]
        rest, live = rest[end:], Live.from_bytes(rest[1:end].ljust(LAYOUT.size, b"\0"))
    if resigner >= len(_RESIGNERS) or (version == ONLINE and not live):
        raise fault
    red, _, yellow = rest.decode(errors="replace").partition("\n")
    names, game = safe_names(red, yellow), notation.from_digits(moves)
    return SharedGame(series.hex(), round_, names, game, _RESIGNERS[resigner], live)


def as_word(state: SharedGame) -> str:
    """Return both parts as one, for a state that stands beside another or in a message."""
    return f"{tag_of(state)}.{state.game}"


def from_word(word: str) -> SharedGame:
    """Read what `as_word` gave. Raises `GameError`."""
    tag, _, moves = word.partition(".")
    return read(tag, moves)


def _check(data: bytes, moves: str) -> bytes:
    return zlib.crc32(data + moves.encode()).to_bytes(4)[2:]
