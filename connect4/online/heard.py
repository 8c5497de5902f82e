"""What has been heard from the other devices in one series, beyond the states themselves."""

from connect4.friends import timing
from connect4.friends.contact import Contact, Delivery, Reach, Reaction
from connect4.friends.kept import FriendGame, Stage
from connect4.friends.shared import SharedGame
from connect4.online.messages import Message
from connect4.online.presence import Presence
from connect4.rules import Colour

REACTION_SHOWN = 4  # seconds
REACTION_PAUSE = 1  # seconds after a reaction in which that side's next is ignored


class Heard:
    def __init__(self) -> None:
        self.presence = Presence()
        self.disputed: dict[str, Message] = {}  # by game: the friend's, if it could not be taken
        self.deleted_round = 0  # by the friend
        self._shown: dict[tuple[str, Colour], SharedGame] = {}  # the last on each side's screen
        self._turns: dict[object, float] = {}  # when the mover's clock started
        self._reactions: dict[Colour, tuple[Reaction, float]] = {}

    def has_seen(self, side: Colour, state: SharedGame) -> bool:
        """Say whether the state is known to have been on that side's screen."""
        shown = self._shown.get((state.id, side))
        return shown is not None and shown.is_level_with(state)

    def note_seen(self, side: Colour, state: SharedGame, now: float) -> None:
        self._shown[state.id, side] = state
        if side is state.game.to_move and timing.is_timed(state):
            self._turns.setdefault(_turn(state), now)

    def note_thought(self, side: Colour, state: SharedGame, milliseconds: int, now: float) -> None:
        """Set the mover's clock by what their own device has just said."""
        if side is state.game.to_move and milliseconds:
            self._turns[_turn(state)] = now - milliseconds / 1000

    def note_reaction(self, side: Colour, reaction: Reaction, now: float) -> bool:
        """Show a reaction, and say so, unless it comes too soon after the last."""
        if side in self._reactions and abs(now - self._reactions[side][1]) < REACTION_PAUSE:
            return False
        self._reactions[side] = reaction, now
        return True

    def contact(self, game: FriendGame, reach: Reach, delivery: Delivery, now: float) -> Contact:
        """Return what to show beside the game. `delivery` is what the relays have said."""
        shared, mover, is_connected = game.shared, game.game.to_move, reach is Reach.CONNECTED
        if game.stage is Stage.YOUR_MOVE:
            is_running, thought = bool(game.thinking_since), timing.thought(game, int(now * 1000))
        else:
            is_running = timing.is_timed(shared) and _turn(shared) in self._turns
            thought = int((now - self._turns[_turn(shared)]) * 1000) if is_running else 0
        is_overdue = shared.clock and thought >= shared.clock.left(mover) + timing.GRACE
        clock = shared.clock and shared.clock.spend(mover, thought)
        if clock and shared.is_lost_on_time:
            clock = clock.spend(mover, clock.left(mover))
        disputed = self.disputed.get(game.id)
        return Contact(
            reach,
            Delivery.SEEN if self.has_seen(game.you.other, shared) else delivery,
            is_friend_here=is_connected and self.presence.is_friend_here(now),
            seconds_left={side: clock.seconds_left(side) for side in Colour} if clock else {},
            deleted_round=self.deleted_round,
            is_clock_running=is_running,
            can_claim=bool(
                is_overdue and is_connected and game.is_seated and mover is not game.you
            ),
            reactions={
                side: reaction
                for side, (reaction, when) in self._reactions.items()
                if abs(now - when) < REACTION_SHOWN
            },
            disputed=disputed.state
            if disputed and _is_ours_to_settle(game, disputed.state)
            else None,
        )


def _turn(state: SharedGame) -> object:
    """Return what stays the same for as long as the mover's clock runs without a break."""
    return state.id, state.takebacks, state.game, state.clock


def _is_ours_to_settle(game: FriendGame, state: SharedGame) -> bool:
    """Say whether the two differ in what our side did. The friend settles a change to their own."""
    common = game.shared.moves_in_common(state)
    is_fork = common < min(len(game.game.moves), len(state.game.moves))
    if is_fork and state.takebacks == game.shared.takebacks:
        return Colour.of_move(common) is game.you
    return game.shared.resigned is not game.you.other or state.resigned is game.you
