"""A shared game as the two parts of a link, `?g=TAG&play=MOVES`.

The moves are as in a plain link, so whatever reads that reads this too. The tag has the rest:

    1 byte   the version of this layout times 4, plus who resigned: 0 nobody, 1 red, 2 yellow
    1 byte   how many moves follow
    4 bytes  the series
    2 bytes  the round
    ...      red's name, a line feed and yellow's name, in UTF-8; nothing if there are no names
    2 bytes  the low half of a CRC-32 of the bytes above and the moves

It comes first, so that a link that is cut off anywhere can be told from a plain one. It is written
in lower-case base 32, as chat apps take "_", "*" and "~" for formatting, and drop final signs.
"""

import base64
import re
import struct
import zlib

from connect4.friends.shared import SERIES_BYTES, SharedGame, safe_names
from connect4.rules import Colour, GameError, notation

VERSION = 1
CUT_OFF = "it is cut off. Copy the whole message and paste it, or ask for it again"
DAMAGED = "it was changed on the way. Ask for it again"
NEWER = "it comes from a newer version of the game. Update, and open it again"

_HEAD = struct.Struct(f">BB{SERIES_BYTES}sH")
_RESIGNERS = None, Colour.RED, Colour.YELLOW


def tag_of(state: SharedGame) -> str:
    first = VERSION * 4 + _RESIGNERS.index(state.resigned)
    data = _HEAD.pack(first, len(state.game.moves), bytes.fromhex(state.series), state.round)
    data += "\n".join(state.names).encode() if any(state.names) else b""
    return base64.b32encode(data + _check(data, str(state.game))).decode().rstrip("=").lower()


def read(tag: str, moves: str) -> SharedGame:
    """Return the game in a link, whose parts may end in punctuation. Raises `GameError`."""
    tag, moves = re.split("[^A-Za-z2-7]", tag)[0], re.split("[^0-9]", moves)[0]
    fault = GameError(DAMAGED if moves else CUT_OFF)
    try:
        signed = base64.b32decode(tag + "=" * (-len(tag) % 8), casefold=True)
        data, check = signed[:-2], signed[-2:]
        first, count, series, round_ = _HEAD.unpack_from(data)
    except (ValueError, struct.error):
        raise fault from None
    version, resigner = divmod(first, 4)
    if check != _check(data, moves):
        raise GameError(CUT_OFF) if len(moves) < count else fault
    if version > VERSION:
        raise GameError(NEWER)
    if resigner >= len(_RESIGNERS):
        raise fault
    red, _, yellow = data[_HEAD.size :].decode(errors="replace").partition("\n")
    game = notation.from_digits(moves)
    return SharedGame(series.hex(), round_, safe_names(red, yellow), game, _RESIGNERS[resigner])


def _check(data: bytes, moves: str) -> bytes:
    return zlib.crc32(data + moves.encode()).to_bytes(4)[2:]
