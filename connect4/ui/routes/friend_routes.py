"""The addresses that show a game with a friend, and change nothing."""

from connect4.friends.kept import FriendGame
from connect4.rules import Colour, Game
from connect4.ui.routes.game_routes import name_details
from connect4.ui.routes.route import Route, ScreenId

PASTE = Route.to(ScreenId.INVITE, "paste")


def to_game(game: FriendGame, **details: object) -> Route:
    return Route.to(ScreenId.FRIEND, game.id, **details)


def invite_from(game: Game) -> Route:
    """Return the address of the form that invites a friend to go on from a position."""
    return Route.to(ScreenId.INVITE, start=game if game.moves else None)


def review(game: FriendGame) -> Route | None:
    """Return the address of its review, or None until it is over."""
    is_ready = game.shared.outcome and game.game.moves
    you = "both" if game.result is None else game.you
    names = name_details([game.shared.name_of(colour) for colour in Colour])
    return Route.to(ScreenId.REVIEW, game.game, you=you, **names) if is_ready else None
