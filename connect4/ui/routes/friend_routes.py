"""The addresses of a game with a friend. Its own is the link that is sent."""

import re

from connect4.friends import links
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.rules import GameError
from connect4.text import reader
from connect4.ui.routes.route import TAG, Route, ScreenId

PASTE = Route.to(ScreenId.INVITE, "paste")

_QUERY = re.compile(r"""\?[^\s<>"#?\]]+""")
# An e-mail may break a link's line in its tag, or in its moves.
_WRAPPED = re.compile(r"g=[a-z2-7\n]*&play=[1-7]*(?:\n[1-7]+$)?", re.MULTILINE)
# A plain link has no checksum to tell whether such digits belong to it.
_DIGITS_AFTER_PLAIN = re.compile(r"\?play=[1-7]*\s+[1-7]+(?!\S)")


def to_game(state: SharedGame) -> Route:
    return Route(ScreenId.FRIEND, str(state.game), {TAG: links.tag_of(state)})


def state_in(route: Route) -> SharedGame | None:
    """None for a plain link. Raises `GameError`."""
    return links.read(route.details[TAG], route.subject) if TAG in route.details else None


def review(game: FriendGame) -> Route | None:
    """None until it is over."""
    is_ready = game.shared.outcome and game.game.moves
    return Route.to(ScreenId.REVIEW, game.game, you=game.you) if is_ready else None


def links_in(text: str) -> list[Route]:
    """Those to a game with a friend, among any words."""
    text = _WRAPPED.sub(lambda link: "".join(link[0].split()), reader.plain(text))
    routes = (Route.parse(query, "") for query in _QUERY.findall(text))
    return [route for route in routes if route.screen is ScreenId.FRIEND]


def pasted(text: str) -> Route:
    """Of several links to one game, as in a copied chat, the furthest on. Raises `GameError`."""
    routes = links_in(text)
    if not routes:
        raise GameError("there is no link to a game here. Copy your friend's whole message")
    if _DIGITS_AFTER_PLAIN.search(text):
        raise GameError("digits follow the link: join them to it, or remove them")
    try:
        states = [
            state_in(route) or SharedGame("", game=reader.read_linked(route.subject).game)
            for route in routes
        ]
    except GameError as error:
        raise GameError(f"that link cannot be opened: {error}") from None
    last = max(states, key=lambda state: (len(state.game.moves), bool(state.resigned)))
    if any(state.id != last.id or not last.merge(state) for state in states):
        raise GameError("there are links to different games here. Paste one at a time")
    return routes[states.index(last)]
