"""Asking to take a move back in an online game, and answering.

Whoever asks on their own turn waits for the answer, so that no move of theirs can cross with it.
"""

from dataclasses import replace

from connect4.friends.kept import FriendGame
from connect4.friends.live import MOST, Request


def can_ask(game: FriendGame) -> bool:
    """Say whether the person has a move to take back, and nobody has asked in this position."""
    shared = game.shared
    if not (shared.live and game.is_seated) or shared.outcome or shared.request:
        return False
    return (
        game.you in shared.movers_after(0) and shared.takebacks < MOST and not shared.live.free_seat
    )


def ask(game: FriendGame) -> FriendGame:
    live = game.shared.live
    if not (live and can_ask(game)):
        return game
    request = Request(len(game.game.moves), is_refused=False, by=game.you)
    return game.done(replace(game.shared, live=replace(live, request=request)))


def answer(game: FriendGame, *, allows: bool) -> FriendGame:
    shared, request = game.shared, game.shared.request
    if not (shared.live and request and game.is_asked):
        return game
    if not allows or shared.takebacks == MOST:
        live = replace(shared.live, request=request._replace(is_refused=True))
        return game.done(replace(shared, live=live))
    live = replace(shared.live, request=None, takebacks=shared.takebacks + 1)
    return game.done(replace(shared, game=game.game.upto(request.back_to), live=live))
