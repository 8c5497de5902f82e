"""A game with a friend, as one device holds it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from connect4.engine.scores import Result
from connect4.friends.shared import SharedGame
from connect4.rules import Colour, Column, Game


class Stage(Enum):
    """In the order in which games are listed."""

    YOUR_MOVE = auto()
    TO_SEND = auto()  # an invitation, a move or the result
    WAITING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class FriendGame:
    shared: SharedGame
    you: Colour
    changed: int = 0  # in seconds since 1970
    is_unsent: bool = False  # the friend has yet to be sent what was last done here
    is_invitation: bool = False  # it was begun here, and the friend has not answered
    is_side_guessed: bool = False  # only a link says which side is ours: no move was made here
    plain_links: frozenset[int] = frozenset()  # how many moves each link without an id had

    @classmethod
    def invitation(cls, shared: SharedGame, you: Colour) -> FriendGame:
        return cls(shared, you, is_unsent=you is not shared.recipient, is_invitation=True)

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
    def result(self) -> Result | None:
        outcome = self.shared.outcome
        return Result.of_outcome(outcome, self.you) if outcome else None

    @property
    def stage(self) -> Stage:
        if self.is_unsent:
            return Stage.TO_SEND
        if self.shared.outcome:
            return Stage.OVER
        return Stage.YOUR_MOVE if self.game.to_move is self.you else Stage.WAITING

    @property
    def can_take_back(self) -> bool:
        """Whether the last move is ours and unsent. Once sent, the friend may have answered it."""
        return self.is_unsent and bool(self.game.moves) and not self.shared.outcome

    @property
    def can_resign(self) -> bool:
        """Whether it goes on and both sides have moved. Until then it can simply be deleted."""
        return len(self.game.moves) >= 2 and not self.shared.outcome

    def play(self, column: Column) -> FriendGame:
        if self.stage is not Stage.YOUR_MOVE or column not in self.game.legal_moves:
            return self
        return self._done(replace(self.shared, game=self.game.play(column)))

    def take_back(self) -> FriendGame:
        if not self.can_take_back:
            return self
        return replace(self, shared=replace(self.shared, game=self.game.undo()), is_unsent=False)

    def resign(self) -> FriendGame:
        return self._done(replace(self.shared, resigned=self.you)) if self.can_resign else self

    def sent(self, state: SharedGame) -> FriendGame:
        """Note that `state` has left the device, unless the game has gone on since."""
        return replace(self, is_unsent=False) if self.shared.is_level_with(state) else self

    def rename(self, names: tuple[str, str]) -> FriendGame:
        return replace(self, shared=replace(self.shared, names=names))

    def switch_sides(self) -> FriendGame:
        """Take the other side, for someone who opened their own link in another browser."""
        return replace(self, you=self.you.other) if self.is_side_guessed else self

    def go_on_from(self, state: SharedGame) -> FriendGame:
        """Give up the moves that are held for those of a state that contradicts them."""
        shared = replace(self.shared, game=state.game, resigned=state.resigned)
        return replace(self, shared=shared, is_unsent=False, is_invitation=False)

    def rematch(self) -> FriendGame:
        return FriendGame.invitation(self.shared.rematch(), self.you.other)

    def _done(self, shared: SharedGame) -> FriendGame:
        return replace(self, shared=shared, is_unsent=True, is_side_guessed=False)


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
