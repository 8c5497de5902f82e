"""The links that pass between devices: a friend's game, and a transfer.

What they carry stands after the "#", which a browser keeps from the host. The query only names the
kind of link, so that one which has lost the rest can say so.
"""

import base64
import re
import zlib

from connect4.friends import links
from connect4.friends.live import SECRET_BYTES
from connect4.friends.shared import SharedGame
from connect4.language import _
from connect4.rules import GameError
from connect4.text import reader
from connect4.ui.routes.route import EARLIER, TAG, Route, ScreenId

CODE_LENGTH = 32

_ADDRESS = re.compile(r"""(\?[^\s<>"#?\]]+)(#[^\s<>"#?\]]*)?""")
# An e-mail may break a link's line in its tag, or in its moves.
_WRAPPED = re.compile(
    r"(?:after=[a-z1-7.\n]*&)?g=[a-z2-7\n]*&play=[1-7]*(?:\n[1-7]+$)?|#transfer=[a-z2-7\n]{32,33}",
    re.MULTILINE,
)
# A plain link has no checksum to tell whether such digits belong to it.
_DIGITS_AFTER_PLAIN = re.compile(r"\?play=[1-7]*\s+[1-7]+(?!\S)")


def link_to(state: SharedGame, earlier: SharedGame | None = None) -> Route:
    """Return a game's link. A rematch may bring along the end of the game before it."""
    details = {EARLIER: links.as_word(earlier)} if earlier else {}
    return Route(ScreenId.FRIEND, str(state.game), details | {TAG: links.tag_of(state)})


def state_in(route: Route) -> SharedGame | None:
    """Return the game that a link carries, or None for a plain link. Raises `GameError`."""
    return links.read(route.details[TAG], route.subject) if TAG in route.details else None


def earlier_in(route: Route) -> SharedGame | None:
    """Return the game before the one that a link carries, if it has that. Raises `GameError`."""
    return links.from_word(route.details[EARLIER]) if EARLIER in route.details else None


def transfer_code(secret: bytes) -> str:
    """Return a transfer's secret and a checksum, in letters and digits."""
    return base64.b32encode(secret + zlib.crc32(secret).to_bytes(4)).decode().lower()


def transfer_link(secret: bytes) -> str:
    """Return the link, relative to the site's root."""
    return f"./?{ScreenId.TRANSFER}#{ScreenId.TRANSFER}={transfer_code(secret)}"


def transfer_secret(code: str) -> bytes:
    """Return the secret in a code, which may end in punctuation. Raises `GameError`."""
    code = re.split("[^a-z2-7]", code.lower())[0][:CODE_LENGTH]
    if len(code) < CODE_LENGTH:
        # Translators: "it" is a link, and the code is its QR code.
        raise GameError(_("it is cut off. Copy the whole link, or scan the code again"))
    secret = base64.b32decode(code, casefold=True)[:SECRET_BYTES]
    if transfer_code(secret) != code:
        # Translators: "it" is a link.
        raise GameError(_("it was changed on the way. Copy it again"))
    return secret


def links_in(text: str) -> list[Route]:
    """Return the links to a friend's game or to a transfer that stand among any words."""
    text = _WRAPPED.sub(lambda link: "".join(link[0].split()), reader.plain(text))
    routes = (Route.parse(query, fragment) for query, fragment in _ADDRESS.findall(text))
    return [r for r in routes if r.is_friends_link or r.screen is ScreenId.TRANSFER]


def pasted(text: str) -> Route:
    """Return the link in a message, or the furthest on in a copied chat. Raises `GameError`."""
    routes = links_in(text)
    if not routes:
        raise GameError(_("there is no link of this site here. Copy the whole message"))
    if _DIGITS_AFTER_PLAIN.search(text):
        raise GameError(_("digits follow the link: join them to it, or remove them"))
    try:
        states = [_carried(route) for route in routes]
    except GameError as error:
        raise GameError(_("that link cannot be opened: {cause}", cause=error)) from None
    last = max(states, key=lambda s: (s.takebacks, len(s.game.moves), bool(s.resigned)))
    if any(state.id != last.id or not last.merge(state) for state in states):
        raise GameError(_("there are links to different games here. Paste one at a time"))
    return routes[states.index(last)]


def _carried(route: Route) -> SharedGame:
    """Return what a link carries, as a state that can be compared with those of other links."""
    if route.screen is ScreenId.TRANSFER:
        return SharedGame(transfer_secret(route.subject).hex())
    return state_in(route) or SharedGame("", game=reader.read_linked(route.subject).game)
