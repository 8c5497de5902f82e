"""One online series: keeps its stored games and its room in step."""

from collections.abc import Callable

from connect4.friends import arrival, seating, timing
from connect4.friends.arrival import Finding
from connect4.friends.contact import Contact, Delivery, Reaction
from connect4.friends.kept import FriendGame, Role
from connect4.online import messages
from connect4.online.channel import Channel
from connect4.online.heard import Heard
from connect4.online.messages import Message
from connect4.online.presence import BEAT
from connect4.storage.friend_games import FriendGames

MOST_ROUNDS = 200  # that the relays can add to a series
PUBLISHED = 2  # the latest rounds: the friend may not have seen the end of the one before


class Table:
    def __init__(
        self,
        channel: Channel,
        games: FriendGames,
        secret: bytes,
        on_change: Callable[[FriendGame], None],
    ) -> None:
        """`on_change` is given each game that the table has stored."""
        self.room = channel.enter(secret, self._received)
        self.room.on_reached = self._pulse
        self.rounds: dict[int, FriendGame] = {}  # as they are stored
        self._channel, self._games, self._on_change = channel, games, on_change
        self._heard = Heard()
        self._shown: int | None = None  # the round that the person is looking at
        self._pulsed = 0.0
        self._twins_names: dict[str, tuple[str, str]] = {}  # by game: from our other device
        self._published: dict[int, FriendGame] = {}  # by round

    @property
    def latest(self) -> FriendGame:
        return self.rounds[max(self.rounds)]

    def show(self, number: int | None) -> None:
        """Note which round is on the screen of a visible page, if any."""
        was_here, self._shown = self._shown is not None, number
        self._channel.want(self.room, number is not None)
        self.update()
        if was_here != (number is not None):
            self._pulse(is_leaving=was_here)

    def contact(self, game: FriendGame) -> Contact:
        slot, delivery = _slot(game), Delivery.UNKNOWN
        published = self._published.get(game.shared.round)
        if published and published.shared == game.shared and self.room.is_stored(slot):
            delivery = Delivery.STORED
        elif self.room.is_refused(slot):
            delivery = Delivery.REFUSED
        return self._heard.contact(game, self._channel.reach(self.room), delivery, self._now())

    def react(self, reaction: Reaction) -> None:
        game = self._shown_game
        if game and game.is_seated and self._heard.note_reaction(game.you, reaction, self._now()):
            self._pulse(reaction=reaction)

    def reconsider(self, game_id: str) -> None:
        """Check a disputed state again, as our own side may have agreed to it since."""
        if waiting := self._heard.disputed.get(game_id):
            self._take(waiting._replace(pulse=None))

    def update(self) -> None:
        """Do what is due: take a seat, run the clock, and publish."""
        joining = [game for game in self.rounds.values() if game.role is Role.JOINING]
        if joining and self.room.is_read:
            self._join(joining[0])
        wanted = {*sorted(self.rounds)[-PUBLISHED:], *self._published, self._shown}
        for number in [number for number in self.rounds if number in wanted]:
            self._attend(number)
        for number in self._published.keys() - self.rounds.keys():
            deleted = self._published.pop(number)
            if not deleted.shared.outcome:  # a result is left for the friend to find
                self.room.keep(_slot(deleted), messages.NOTHING)
        if self._shown is not None and abs(self._now() - self._pulsed) >= BEAT:
            self._pulse()

    @property
    def _shown_game(self) -> FriendGame | None:
        return None if self._shown is None else self.rounds.get(self._shown)

    def _now(self) -> float:
        return self._channel.network.now()

    def _change(self, number: int, event: Callable[[FriendGame], FriendGame]) -> FriendGame:
        """Apply an event to the game as it is stored, since another tab may have played it."""
        game = self.rounds[number]
        if event(game) != game and (stored := self._games.find(game.id)):
            self._store(event(stored))
        return self.rounds[number]

    def _store(self, game: FriendGame) -> None:
        before = self.rounds.get(game.shared.round)
        self.rounds[game.shared.round] = game = self._games.save(game)
        if game != before:
            self._on_change(game)

    def _join(self, asking: FriendGame) -> None:
        """Take a seat in the latest round, and have the same part in the earlier ones."""
        latest = self._change(max(self.rounds), lambda g: seating.join(asking.with_same_part(g)))
        for number in list(self.rounds):
            self._change(number, latest.with_same_part)

    def _attend(self, number: int) -> None:
        now, is_shown = self._now(), number == self._shown
        game = self._change(number, lambda game: timing.ended_if_overdue(game, int(now * 1000)))
        if not game.is_seated:
            # A failed claim to the seat is withdrawn, and so is what we did too late. Moves stay.
            last = self._published.pop(number, None)
            if last and (last.is_unsent or game.role is Role.WATCHER):
                self.room.keep(_slot(game), messages.NOTHING)
            return
        if is_shown:
            game = self._change(number, lambda game: timing.started(game, int(now * 1000)))
            self._heard.note_seen(game.you, game.shared, now)
        self._published[number], slot = game, _slot(game)
        self.room.keep(slot, messages.write(self._message(game)))
        if self.room.is_stored(slot) or self._heard.has_seen(game.you.other, game.shared):
            self._change(number, lambda stored: stored.sent(game.shared))

    def _message(self, game: FriendGame) -> Message:
        # Our two devices may have other names. They publish the same, or would write in turns.
        names = max(game.shared.names, self._twins_names.get(game.id, ("", "")))
        deleted = self.latest.deleted_up_to
        return Message(
            game.token,
            game.rename(names).shared,
            self._heard.has_seen(game.you, game.shared),
            deleted=0 if deleted in self.rounds else deleted,
        )

    def _pulse(self, reaction: Reaction | None = None, *, is_leaving: bool = False) -> None:
        game = self._shown_game or self.latest
        if not game.is_seated or (self._shown is None and not is_leaving):
            return
        presence, message, self._pulsed = self._heard.presence, self._message(game), self._now()
        thought = timing.thought(game, int(self._pulsed * 1000))
        pulse = presence.pulse(is_here=not is_leaving, thought=thought, reaction=reaction)
        self.room.say(messages.write(message._replace(pulse=pulse)))
        farewell = message._replace(pulse=presence.pulse(is_here=False))
        self.room.say_when_closing(messages.write(farewell))

    def _received(self, data: bytes) -> None:
        message = messages.read(data)
        if message is None or message.state.series != self.latest.shared.series:
            return
        self._take(message)
        self.reconsider(message.state.id)
        self.room.on_tick()

    def _take(self, message: Message) -> None:
        state, now = message.state, self._now()
        stored = self._games.find(state.id)
        held = (
            timing.ended_if_overdue(stored, int(now * 1000))
            if stored
            else self._new_round(state.round)
        )
        if held is None:
            return
        game, finding = arrival.receive_online(held, state, message.sender)
        side = game.shared.live.seat_of(message.sender) if game.shared.live else None
        if finding is Finding.FORGED:
            return
        if side is None:  # from a browser that has since lost its seat
            self._store(game)
            return
        is_friends = game.is_seated and side is not game.you
        if finding is Finding.CONFLICT and is_friends:
            self._heard.disputed[state.id] = message
        elif is_friends and (finding is not Finding.OLD or message.pulse is None):
            self._heard.disputed.pop(state.id, None)
        if message.sender == game.token and message.pulse is None:
            self._twins_names[state.id] = state.names
        if is_friends and (message.deleted or state.round == self._heard.deleted_round):
            self._heard.deleted_round = message.deleted
        if message.is_shown and game.shared.is_level_with(state):
            self._heard.note_seen(side, state, now)
        if stored or finding is not Finding.CONFLICT:
            self._store(game)
        if message.pulse and is_friends:
            if self._heard.presence.is_fresh(message.pulse):
                self._heard.note_thought(side, state, message.pulse.thought, now)
                if message.pulse.reaction:
                    self._heard.note_reaction(side, message.pulse.reaction, now)
            if self._heard.presence.hear(message.pulse, now):
                self._pulse()

    def _new_round(self, number: int) -> FriendGame | None:
        """Return the start of a round that is not held, unless it was deleted here."""
        latest = self._games.find(self.latest.id)
        is_deleted = latest is None or number in self.rounds or number <= latest.deleted_up_to
        if latest is None or is_deleted or len(self.rounds) >= MOST_ROUNDS:
            return None
        return latest.in_round(number)


def _slot(game: FriendGame) -> str:
    """Return the name under which the relays keep our state of a game."""
    return f"{game.token}-{game.shared.round}"
