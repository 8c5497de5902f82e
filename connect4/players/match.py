"""A game together with who plays it, and on what terms."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from connect4.players.levels import Level
from connect4.rules import Colour, Column, Game

FULL_SCORE = 100


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    time: int  # when it began, in seconds since 1970
    level: Level | None  # None is two people on one device
    person: Colour = Colour.RED  # the side that the AI does not play
    game: Game = field(default_factory=Game)
    start: int = 0  # how many moves were set up, not played
    assisted: bool = False
    undone: tuple[Column, ...] = ()  # what Redo would play again, in order

    @property
    def you(self) -> Colour | None:
        """The side that is spoken to as "you". Between two people, neither is."""
        return self.person if self.level else None

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    @property
    def is_ai_turn(self) -> bool:
        return not self.is_over and not self._is_persons(len(self.game.moves))

    @property
    def is_persons_turn(self) -> bool:
        return not self.is_over and self._is_persons(len(self.game.moves))

    @property
    def is_under_way(self) -> bool:
        """Whether replacing the match would cost someone a move of theirs."""
        return not self.is_over and (self.can_undo or self.can_redo)

    @property
    def counts(self) -> bool:
        """Whether it enters the records."""
        return self.is_over and self.level is not None and not self.assisted

    @property
    def score(self) -> int:
        """100 minus the person's discs for a win against the AI, else 0."""
        outcome = self.game.outcome
        if self.level is None or outcome is None or outcome.winner is not self.person:
            return 0
        return FULL_SCORE - self.game.position.discs_of(self.person).bit_count()

    @property
    def can_undo(self) -> bool:
        return self._last_turn is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def play(self, column: Column) -> Match:
        return replace(self, game=self.game.play(column), undone=())

    def undo(self) -> Match:
        """Go back to the person's previous turn."""
        turn = self._last_turn
        if turn is None:
            return self
        undone = self.game.moves[turn:] + self.undone
        return replace(self.assist(), game=self.game.upto(turn), undone=undone)

    def redo(self) -> Match:
        """Play the person's undone move again, and the AI's reply if it had made one."""
        count = 2 if self.level else 1
        game = Game(self.game.moves + self.undone[:count])
        return replace(self, game=game, undone=self.undone[count:])

    def assist(self) -> Match:
        return replace(self, assisted=True)

    def continues(self, earlier: Match) -> bool:
        """Whether this is the same match as `earlier`, at the same move or a later one."""
        moves = earlier.game.moves
        return self.id == earlier.id and self.game.moves[: len(moves)] == moves

    @property
    def _last_turn(self) -> int | None:
        played = range(self.start, len(self.game.moves))
        return max(filter(self._is_persons, played), default=None)

    def _is_persons(self, index: int) -> bool:
        return self.level is None or Colour.of_move(index) is self.person


@dataclass(frozen=True, slots=True)
class MatchSetup:
    """What is chosen before a match begins."""

    level: Level | None
    person: Colour = Colour.RED
    set_up: Game = field(default_factory=Game)

    def begin(self, match_id: str, time: int) -> Match:
        start = len(self.set_up.moves)
        return Match(match_id, time, self.level, self.person, self.set_up, start, start > 0)
