"""The addresses of a game with a friend: the link that is sent, and the one that only shows it."""

import re

from connect4.friends import links
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.rules import Game, GameError
from connect4.text import reader
from connect4.ui.routes.route import PLAIN, TAG, Route, ScreenId

PASTE = Route.to(ScreenId.INVITE, "paste")

_QUERY = re.compile(r"""\?[^\s<>"#?\]]+""")
# An e-mail may break a link's line in its tag, or in its moves.
_WRAPPED = re.compile(r"g=[a-z2-7\n]*&play=[1-7]*(?:\n[1-7]+$)?", re.MULTILINE)
# A plain link has no checksum to tell whether such digits belong to it.
_DIGITS_AFTER_PLAIN = re.compile(r"\?play=[1-7]*\s+[1-7]+(?!\S)")


def to_game(game: FriendGame, **details: object) -> Route:
    """Return the address that shows a game that is kept here, and changes nothing."""
    return Route.to(ScreenId.FRIEND, game.id, **details)


def link_to(state: SharedGame) -> Route:
    return Route(ScreenId.FRIEND, str(state.game), {TAG: links.tag_of(state)})


def plain_link_to(game: Game) -> Route:
    return Route(ScreenId.FRIEND, str(game), {PLAIN: ""})


def state_in(route: Route) -> SharedGame | None:
    """Return the game that a link carries, or None for a plain link. Raises `GameError`."""
    return links.read(route.details[TAG], route.subject) if TAG in route.details else None


def review(game: FriendGame) -> Route | None:
    """Return the address of its review, or None until it is over."""
    is_ready = game.shared.outcome and game.game.moves
    return Route.to(ScreenId.REVIEW, game.game, you=game.you) if is_ready else None


def links_in(text: str) -> list[Route]:
    """Return the links to a game with a friend that stand among any words."""
    text = _WRAPPED.sub(lambda link: "".join(link[0].split()), reader.plain(text))
    routes = (Route.parse(query, "") for query in _QUERY.findall(text))
    return [route for route in routes if route.is_friends_link]


def pasted(text: str) -> Route:
    """Return the link in a message, or the furthest on in a copied chat. Raises `GameError`."""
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
