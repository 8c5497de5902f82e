"""A game together with who plays it, and whether they had help."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum

from connect4.engine.scores import Result
from connect4.players.clock import FREE_DISCS, GameClock
from connect4.players.opponent import Opponent
from connect4.players.seats import Person, Seats
from connect4.rules import Colour, Column, Game, Outcome

FULL_POINTS = 100
GAME_ID = re.compile(r"[0-9A-Za-z_-]{1,64}")


@dataclass(frozen=True, slots=True)
class LocalGame:
    id: str
    began: int  # in seconds since 1970
    seats: Seats
    game: Game = field(default_factory=Game)
    start: int = 0  # how many moves were set up, not played
    assisted: bool = False
    undone: tuple[Column, ...] = ()  # what Redo would play again, in order
    ended: int = 0  # when its end was first saved; 0 if it goes on, or if that is not known
    resigned: Colour | None = None  # or ran out of time
    clock: GameClock | None = None  # only two people can have one
    is_practice: bool = False  # its threats are shown, so it is assisted from the start
    # Of a game's stored copies, the highest opens. Undo raises it, and so does choosing a line.
    priority: int = field(default=0, compare=False)

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(self.resigned.other) if self.resigned else self.game.outcome

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def opponent_to_move(self) -> Opponent | None:
        """The opponent that owes a move, or None on a person's turn and after the end."""
        seat = self.seats.of(self.game.to_move)
        return seat if isinstance(seat, Opponent) and not self.is_over else None

    @property
    def is_persons_turn(self) -> bool:
        return not self.is_over and self._is_persons(len(self.game.moves))

    @property
    def has_persons_move(self) -> bool:
        """Whether a person has moved in it, even if they undid the move. If not, it is not kept."""
        return self.can_undo or self.can_redo

    @property
    def line(self) -> tuple[Column, ...]:
        """Its moves, and then those that were undone."""
        return self.game.moves + self.undone

    @property
    def result(self) -> Result | None:
        """The person's result in a finished game against an opponent, or else None."""
        outcome, you = self.outcome, self.seats.you
        return Result.of_outcome(outcome, you) if outcome and you else None

    @property
    def counts(self) -> bool:
        """Whether it enters the records."""
        return self.result is not None and not self.assisted

    @property
    def would_count(self) -> bool:
        """Whether it is a rated game that is still going on, so that help would cost the rating."""
        return self.seats.opponent is not None and not (self.assisted or self.is_over)

    @property
    def points(self) -> int:
        """100 minus the person's discs for a win against an opponent, else 0."""
        if self.result is not Result.WIN:
            return 0
        return FULL_POINTS - (len(self.game.moves) + 1) // 2

    @property
    def can_undo(self) -> bool:
        return self._last_turn is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    @property
    def can_resign(self) -> bool:
        """Whether it goes on and a person has moved. Before that, the game would not be kept."""
        return self.can_undo and not self.is_over

    @property
    def resigning_side(self) -> Colour:
        """The person's side, or of two people the one to move."""
        return self.seats.you or self.game.to_move

    @property
    def is_timed(self) -> bool:
        """Whether the side to move is on the clock."""
        has_begun = len(self.game.moves) >= self.start + FREE_DISCS
        return self.clock is not None and has_begun and not self.is_over

    @property
    def is_lost_on_time(self) -> bool:
        return bool(self.clock and self.resigned and not self.clock.left(self.resigned))

    def spend(self, milliseconds: int) -> LocalGame:
        """Take time from the side to move. If that was all of it, they have lost."""
        if not (self.clock and self.is_timed):
            return self
        local = replace(self, clock=self.clock.spend(self.game.to_move, milliseconds))
        return local if milliseconds < self.clock.left(self.game.to_move) else local.resign()

    def resign(self) -> LocalGame:
        return replace(self, resigned=self.resigning_side, undone=())

    def play(self, column: Column) -> LocalGame:
        return replace(self, game=self.game.play(column), undone=())

    def undo(self) -> LocalGame:
        """Go back to a person's previous turn, or take back a resignation or a loss on time."""
        if self.resigned:
            clock = None if self.is_lost_on_time else self.clock
            return replace(self.assist(), resigned=None, ended=0, clock=clock)
        turn = self._last_turn
        if turn is None:
            return self
        undone = self.line[turn:]
        return replace(self.assist(), game=self.game.upto(turn), undone=undone, ended=0)

    def redo(self) -> LocalGame:
        """Play the person's undone move again, and the opponent's reply if it had made one."""
        count = 2 if self.seats.opponent else 1
        game = Game(self.game.moves + self.undone[:count])
        return replace(self, game=game, undone=self.undone[count:])

    def assist(self) -> LocalGame:
        return replace(self, assisted=True)

    def as_practice(self) -> LocalGame:
        return replace(self, assisted=True, is_practice=True)

    def includes(self, other: LocalGame) -> bool:
        """Say whether this is the same game as `other`, with all of its moves and perhaps more."""
        line = self.line if other.resigned else self.line[: len(other.line)]
        return self.id == other.id and line == other.line

    @property
    def _last_turn(self) -> int | None:
        played = reversed(range(self.start, len(self.game.moves)))
        return next(filter(self._is_persons, played), None)

    def _is_persons(self, index: int) -> bool:
        return isinstance(self.seats.of(Colour.of_move(index)), Person)


class Series(StrEnum):
    """Games that follow one another with the first move alternating."""

    YOUR_MATCH = "your-match"
    TWO_PLAYERS = "two-players"


@dataclass(frozen=True, slots=True)
class GameSetup:
    """What is chosen before a game begins."""

    seats: Seats
    position: Game = field(default_factory=Game)  # the moves that are on the board already
    series: Series | None = None
    minutes: int = 0  # on each side's clock, if two people play with one
    is_practice: bool = False

    def begin(self, game_id: str, now: int) -> LocalGame:
        start, clock = len(self.position.moves), GameClock(self.minutes) if self.minutes else None
        local = LocalGame(game_id, now, self.seats, self.position, start, start > 0, clock=clock)
        return local.as_practice() if self.is_practice else local
