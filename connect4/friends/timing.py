"""The clock of an online game. Times are in milliseconds since 1970, by this device's own clock.

No two devices agree on the time, so each times only its own player, from when the friend's move is
on its screen. A move that is slow to arrive therefore costs nothing.
"""

from dataclasses import replace

from connect4.friends.kept import FriendGame, Stage
from connect4.friends.live import Loss
from connect4.friends.shared import SharedGame
from connect4.players.clock import FREE_DISCS

GRACE = 30_000  # after the friend's time has run out in silence, until the win can be claimed


def is_timed(state: SharedGame) -> bool:
    """Say whether the side to move is on the clock."""
    if not (state.live and state.clock) or state.live.free_seat:
        return False
    return len(state.game.moves) >= FREE_DISCS and not (state.outcome or state.is_paused)


def thought(game: FriendGame, now: int) -> int:
    """Return how long the person has been on the clock for this move."""
    is_running = game.thinking_since and game.stage is Stage.YOUR_MOVE and is_timed(game.shared)
    return max(0, now - game.thinking_since) if is_running else 0


def started(game: FriendGame, now: int) -> FriendGame:
    """Start the person's clock, if it is their move and it does not run already."""
    is_due = game.stage is Stage.YOUR_MOVE and is_timed(game.shared) and not game.thinking_since
    return replace(game, thinking_since=now) if is_due else game


def stopped(game: FriendGame, now: int) -> FriendGame:
    """Stop the person's clock, as before a move. If their time is up, they have lost."""
    live, spent = game.shared.live, thought(game, now)
    game = replace(game, thinking_since=0)
    if not (live and live.clock and spent):
        return game
    if spent < live.clock.left(game.you):
        return game.with_live(replace(live, clock=live.clock.spend(game.you, spent)))
    # The time is not booked, as our other device may turn out to have moved within it.
    live = replace(live, loss=Loss.OUT_OF_TIME)
    return game.done(replace(game.shared, resigned=game.you, live=live))


def ended_if_overdue(game: FriendGame, now: int) -> FriendGame:
    """End the game if the person's time is up."""
    clock, spent = game.shared.clock, thought(game, now)
    return stopped(game, now) if clock and spent and spent >= clock.left(game.you) else game


def claim(game: FriendGame) -> FriendGame:
    """Win on time. The caller knows that the friend's time and the grace have passed."""
    shared = game.shared
    if not (shared.live and game.is_seated and is_timed(shared)) or game.game.to_move is game.you:
        return game
    live = replace(shared.live, loss=Loss.CLAIMED)
    return game.done(replace(shared, resigned=game.you.other, live=live))
