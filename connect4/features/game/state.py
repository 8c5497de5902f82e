"""The game screen: a game, and a hint that may be on its way."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from connect4.players import ratings
from connect4.players.clock import FREE_DISCS, GameClock
from connect4.players.local_game import LocalGame
from connect4.players.opponent import Decision
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.rules import Column, notation
from connect4.ui.loop import Evaluated, State
from connect4.ui.routes.route import Route
from connect4.ui.words import game_words
from connect4.worker.tasks import ChooseMove

if TYPE_CHECKING:
    from connect4.coach.hints import Hint

AI_DELAY = 0.4  # seconds from the move before to the AI's, at the least
CHILDS_PLAY = 900  # against an opponent rated below this, hints are in a child's words


class Cost(StrEnum):
    """What the first help in a game has cost."""

    RATING = auto()
    NOTHING = auto()  # the game had ended, and its result stands


@dataclass(frozen=True, slots=True)
class Play(State):
    local: LocalGame
    wants_hint: bool = False
    hint: Decision | None = None
    advice: Hint | None = None  # it stands in for the column until Hint is pressed again
    wants_column: bool = False  # Hint has been pressed again
    depth: int = 0  # how far the AI searched for its last move, if known
    cost: Cost | None = None  # if what led to this state made the game assisted
    has_waited: bool = False  # for Python to load, which was pause enough before the AI's move
    thought: int = 0  # the milliseconds on the clock for this move, which are stored with the move

    @classmethod
    def open(cls, local: LocalGame, route: Route) -> Play:
        """Return the game with any hint that it was left with. That was paid for, so it is free."""
        if route.details.get("at") != notation.digits(local.game.moves):
            return cls(local)
        thought = (local.is_timed and route.number("thought", range(10**9))) or 0
        if not local.assisted:
            return cls(local, thought=thought)
        step = route.number("hint", range(1, 3)) if local.is_persons_turn else None
        cost = next((cost for cost in Cost if cost == route.details.get("cost")), None)
        return cls(local, wants_hint=bool(step), wants_column=step == 2, cost=cost, thought=thought)

    @property
    def details(self) -> dict[str, object]:
        """What `open` needs from the address."""
        has_hint = self.hint or (self.wants_hint and self.local.assisted)
        if not (has_hint or self.cost or self.thought):
            return {}
        step = 1 + self.wants_column if has_hint else None
        return {
            "at": self.local.game,
            "hint": step,
            "cost": self.cost,
            "thought": self.thought or None,
        }

    @property
    def evaluated(self) -> Evaluated | None:
        """A hint here would also be one for any other game that stands in this position."""
        return (
            Evaluated.at(self.local.game, self.local.id) if self.wants_hint or self.hint else None
        )

    @property
    def task(self) -> ChooseMove | None:
        local = self.local
        opponent = local.opponent_to_move or (PERFECT if self.wants_hint else None)
        # The seed follows from the game, so a reload or a second tab gets the same move.
        seed = zlib.crc32(f"{local.id} {local.game}".encode())
        return ChooseMove(local.game, opponent.id, seed) if opponent else None

    @property
    def answer_delay(self) -> float:
        return AI_DELAY if self.local.opponent_to_move and not self.has_waited else 0

    def drop(self, column: Column) -> Play:
        if self.local.is_persons_turn and column in self.local.game.legal_moves:
            return Play(self.local.spend(self.thought).play(column))
        return self

    @property
    def clock(self) -> GameClock | None:
        """The clock as it stands just now."""
        return self.local.clock and self.local.clock.spend(self.local.game.to_move, self.thought)

    @property
    def can_set_clock(self) -> bool:
        local = self.local
        return (
            not (local.seats.opponent or local.is_over)
            and len(local.game.moves) < local.start + FREE_DISCS
        )

    def set_clock(self, minutes: int) -> Play:
        local = replace(self.local, clock=GameClock(minutes) if minutes else None)
        return replace(self, local=local) if self.can_set_clock else self

    def think(self, milliseconds: int) -> Play:
        """Let time pass on the clock, if it is running."""
        if not self.local.is_timed:
            return self
        thought = self.thought + milliseconds
        spent = self.local.spend(thought)
        return Play(spent) if spent.is_over else replace(self, thought=thought)

    def after_loading(self) -> Play:
        return replace(self, has_waited=True)

    def receive(self, answer: Decision) -> Play:
        if self.local.opponent_to_move:
            return Play(self.local.play(answer.column), depth=answer.depth)
        if not self.wants_hint:
            return self
        # A hint counts as help once it is given, not when it is asked for and never comes.
        advice = None if self.wants_column else self._advice(answer.column)
        local, cost = self.local.assist(), self._helped(self.local).cost or self.cost
        return replace(self, local=local, wants_hint=False, hint=answer, advice=advice, cost=cost)

    def ask_hint(self) -> Play:
        if not self.local.is_persons_turn:
            return self
        if self.hint:
            return replace(self, advice=None, wants_column=True)
        return replace(self, wants_hint=True, cost=None)

    def undo(self) -> Play:
        return self._helped(self.local.undo()) if self.local.can_undo else self

    def redo(self) -> Play:
        return Play(self.local.redo()) if self.local.can_redo else self

    def resign(self) -> Play:
        return Play(self.local.resign()) if self.local.can_resign else self

    def rename(self, seats: Seats) -> Play:
        return self if self.local.is_over else replace(self, local=replace(self.local, seats=seats))

    def analyse(self) -> Play:
        return self if self.local.is_over else replace(self, local=self.local.assist())

    def _advice(self, column: Column) -> Hint:
        from connect4.coach import hints  # only now, as the coach would slow every start

        local, opponent = self.local, self.local.seats.opponent
        is_for_a_child = local.is_practice or (opponent and ratings.of(opponent) < CHILDS_PLAY)
        advise = hints.for_a_child if is_for_a_child else hints.look_for
        return advise(local.game, column, game_words.name(local.seats, local.game.to_move.other))

    def _helped(self, local: LocalGame) -> Play:
        cost = Cost.NOTHING if self.local.counts else Cost.RATING
        return Play(local, cost=None if self.local.assisted else cost)
