"""A game with a friend, as one device holds it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from connect4.engine.scores import Result
from connect4.friends.live import Live
from connect4.friends.shared import LAST_ROUND, SharedGame
from connect4.rules import Colour, Column, Game


class Stage(Enum):
    """In the order in which games are listed."""

    YOUR_MOVE = auto()
    TO_ANSWER = auto()  # a request to take a move back
    TO_JOIN = auto()
    TO_SEND = auto()  # an invitation, a move or the result
    WAITING = auto()
    WATCHING = auto()  # the game goes on, and no seat in it is this browser's
    OVER = auto()


class Role(StrEnum):
    """The person's part in a game. In one that is played by links they are always a player."""

    INVITED = auto()  # they have opened its link, and nothing has been sent or asked for yet
    JOINING = auto()  # they have pressed Join, and the relays are being asked who has the seats
    WATCHER = auto()
    PLAYER = auto()


@dataclass(frozen=True, slots=True)
class FriendGame:
    shared: SharedGame
    you: Colour
    changed: int = 0  # in seconds since 1970
    is_unsent: bool = False  # the friend has yet to be sent what was last done here
    is_invitation: bool = False  # it was begun here, and the friend has not answered
    is_side_guessed: bool = False  # only a link says which side is ours: no move was made here
    plain_links: frozenset[int] = frozenset()  # how many moves each link without an id had
    deleted_up_to: int = 0  # the last round of its series that was deleted here
    role: Role = Role.PLAYER
    token: str = ""  # what a seat in an online game knows this browser by
    thinking_since: int = 0  # when our clock started to run, in milliseconds since 1970

    @classmethod
    def invitation(cls, shared: SharedGame, you: Colour, token: str = "") -> FriendGame:
        is_unsent = you is not shared.recipient
        return cls(shared, you, is_unsent=is_unsent, is_invitation=True, token=token)

    @property
    def id(self) -> str:
        return self.shared.id

    @property
    def game(self) -> Game:
        return self.shared.game

    @property
    def friend(self) -> str:
        """Their name, which may be empty."""
        return self.shared.name_of(self.you.other)

    @property
    def is_seated(self) -> bool:
        """Whether this browser may act. A player's seat may have been taken by another browser."""
        live = self.shared.live
        return live is None or (self.role is Role.PLAYER and live.seat_of(self.token) is self.you)

    @property
    def is_inviting(self) -> bool:
        """Whether the person has their seat, and the friend's is still free."""
        return bool(self.is_seated and self.shared.live and self.shared.live.free_seat)

    @property
    def result(self) -> Result | None:
        """The person's result, if they played and it is over."""
        outcome = self.role is Role.PLAYER and self.shared.outcome
        return Result.of_outcome(outcome, self.you) if outcome else None

    @property
    def stage(self) -> Stage:
        shared = self.shared
        if self.role in (Role.INVITED, Role.JOINING):
            return Stage.TO_JOIN
        if not self.is_seated:
            return Stage.OVER if shared.outcome else Stage.WATCHING
        if self.game.to_move is self.you and not (shared.outcome or shared.is_paused):
            return Stage.YOUR_MOVE
        if self.is_asked:
            return Stage.TO_ANSWER
        if self.is_unsent:
            return Stage.TO_SEND
        return Stage.OVER if shared.outcome else Stage.WAITING

    @property
    def is_asked(self) -> bool:
        """Whether the friend waits to hear if they may take a move back."""
        request = self.is_seated and self.shared.request
        return bool(request and request.by is not self.you and not request.is_refused)

    @property
    def can_take_back(self) -> bool:
        """Whether the last move is ours and cannot have left. If it has, it may be answered."""
        shared = self.shared
        return self.is_unsent and bool(self.game.moves) and not (shared.outcome or shared.live)

    @property
    def can_resign(self) -> bool:
        """Whether it goes on and both sides have moved. Until then it can simply be deleted."""
        has_begun = len(self.game.moves) >= 2 and not self.is_invitation
        return self.is_seated and has_begun and not self.shared.outcome

    def play(self, column: Column) -> FriendGame:
        if self.stage is not Stage.YOUR_MOVE or column not in self.game.legal_moves:
            return self
        return self.done(replace(self.shared, game=self.game.play(column)))

    def take_back(self) -> FriendGame:
        if not self.can_take_back:
            return self
        return replace(self, shared=replace(self.shared, game=self.game.undo()), is_unsent=False)

    def resign(self) -> FriendGame:
        return self.done(replace(self.shared, resigned=self.you)) if self.can_resign else self

    def done(self, shared: SharedGame) -> FriendGame:
        """Return the game after something that the person did, which has yet to be sent."""
        return replace(self, shared=shared, is_unsent=True, is_side_guessed=False)

    def sent(self, state: SharedGame) -> FriendGame:
        """Note that `state` has left the device, unless the game has gone on since."""
        return replace(self, is_unsent=False) if self.shared.is_level_with(state) else self

    def rename(self, names: tuple[str, str]) -> FriendGame:
        return replace(self, shared=replace(self.shared, names=names))

    def with_live(self, live: Live) -> FriendGame:
        return replace(self, shared=replace(self.shared, live=live))

    def switch_sides(self) -> FriendGame:
        """Take the other side, for someone who opened their own link in another browser."""
        return replace(self, you=self.you.other) if self.is_side_guessed else self

    def go_on_from(self, state: SharedGame) -> FriendGame:
        """Give up the moves that are held for those of a state that contradicts them."""
        ours, live = self.shared.live, state.live
        live = live.with_holders_of(ours) if live and ours else live
        shared = replace(state, names=self.shared.names, live=live)
        return replace(self, shared=shared, is_unsent=False, is_invitation=False, thinking_since=0)

    def in_round(self, number: int) -> FriendGame:
        """Return the start of another game in its series, in which the person has the same part."""
        return FriendGame(
            self.shared.in_round(number),
            self.you.other if (number - self.shared.round) % 2 else self.you,
            is_side_guessed=self.is_side_guessed,
            deleted_up_to=self.deleted_up_to,
            role=self.role,
            token=self.token,
        )

    def with_same_part(self, other: FriendGame) -> FriendGame:
        """Return another game of its series, with the part that the person has in this one."""
        like = self.in_round(other.shared.round)
        other = replace(other, you=like.you, is_side_guessed=like.is_side_guessed)
        return replace(other, role=like.role, token=like.token)

    def rematch(self) -> FriendGame:
        """Return an invitation to the next round that has never been played."""
        game = self.in_round(max(self.shared.round, self.deleted_up_to) % LAST_ROUND + 1)
        is_unsent = game.you is not game.shared.recipient
        return replace(game, is_unsent=is_unsent, is_invitation=True, is_side_guessed=False)


class RunningScores:
    """The results against each friend, who is known by name or else by a series of rematches."""

    def __init__(self, games: Iterable[FriendGame]) -> None:
        self._by_name: defaultdict[str, Counter[Result]] = defaultdict(Counter)
        self._by_series: defaultdict[str, Counter[tuple[str, Result]]] = defaultdict(Counter)
        for game in games:
            if game.result is not None:
                name = game.friend.casefold()
                self._by_name[name][game.result] += 1
                self._by_series[game.shared.series][name, game.result] += 1

    def against_friend_in(self, game: FriendGame) -> Counter[Result]:
        name = game.friend.casefold()
        results = Counter(self._by_name[name] if name else ())
        for (other_name, result), count in self._by_series[game.shared.series].items():
            if not name or other_name != name:
                results[result] += count
        return results


def in_order(games: Iterable[FriendGame]) -> list[FriendGame]:
    """Sort games so that those that wait for the person come first, and among equals the latest."""
    return sorted(games, key=lambda game: (game.stage.value, -game.changed, game.id))


def last_own_name(games: Iterable[FriendGame]) -> str:
    """Return the name under which the person last played, which may be empty."""
    latest = sorted(games, key=lambda game: game.changed, reverse=True)
    names = (game.shared.name_of(game.you) for game in latest if not game.is_side_guessed)
    return next(filter(None, names), "")
