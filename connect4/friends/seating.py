"""Who has the two seats of an online game."""

from dataclasses import replace

from connect4.friends.kept import FriendGame, Role
from connect4.friends.live import Holder, Live, new_secret, new_token
from connect4.friends.shared import SharedGame, safe_names
from connect4.players.clock import GameClock
from connect4.rules import Colour


def host(shared: SharedGame, you: Colour, minutes: int) -> FriendGame:
    """Return an invitation to play online, with a clock unless `minutes` is 0."""
    token, clock = new_token(), GameClock(minutes) if minutes else None
    live = Live(new_secret(), clock=clock).with_holder(you, Holder().taken_by(token).confirmed())
    return FriendGame.invitation(replace(shared, live=live), you, token)


def ask_to_join(game: FriendGame, name: str | None = None) -> FriendGame:
    """Note that the person wants the free seat, under this name. Raises `GameError`."""
    if name is not None:
        red, yellow = game.shared.names
        game = game.rename(
            safe_names(name, yellow) if game.you is Colour.RED else safe_names(red, name)
        )
    return replace(game, role=Role.JOINING, token=game.token or new_token())


def ask_for_seat(game: FriendGame, seat: Colour) -> FriendGame:
    """Note that the person says that a seat is their own, though another browser has it."""
    return replace(ask_to_join(game), you=seat, is_side_guessed=False)


def join(game: FriendGame) -> FriendGame:
    """Take the seat that was asked for, once it is known who has which. With none free, watch."""
    live = game.shared.live
    if live is None or live.seat_of(game.token):
        return settled(game, game)
    seat = live.free_seat if game.is_side_guessed else game.you
    if seat is None:
        return replace(game, role=Role.WATCHER)
    game = game.with_live(live.with_holder(seat, live.holder(seat).taken_by(game.token)))
    return replace(game, role=Role.PLAYER, you=seat, is_side_guessed=False, thinking_since=0)


def settled(game: FriendGame, before: FriendGame) -> FriendGame:
    """Return the game once other holders have been heard of, with the person's part in it.

    A player confirms the friend's seat. Of two who pressed Join at once, the loser watches.
    """
    live, earlier = game.shared.live, before.shared.live
    if not (live and earlier):
        return game
    if seat := live.seat_of(game.token):
        game = game.with_live(live.with_holder(seat.other, live.holder(seat.other).confirmed()))
        return replace(game, role=Role.PLAYER, you=seat, is_side_guessed=False)
    if not before.is_seated:
        return game
    game = replace(game, is_unsent=False, thinking_since=0)
    was_too_late = live.holder(game.you).rank <= 2 and earlier.holder(game.you).rank == 1
    return replace(game, role=Role.WATCHER, is_side_guessed=True) if was_too_late else game


def has_friend_moved_seat(before: FriendGame, after: FriendGame) -> bool:
    """Say whether another browser has taken the friend's seat."""
    if not (before.shared.live and after.shared.live):
        return False
    was, now = (live.holder(after.you.other) for live in (before.shared.live, after.shared.live))
    return was.rank > 0 and was.token != now.token
