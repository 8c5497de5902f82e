"""The game screen: a game, and a hint that may be on its way."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace

from connect4.coach import hints
from connect4.players.local_game import LocalGame
from connect4.players.opponent import Decision
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.rules import Column
from connect4.ui.loop import State
from connect4.worker.tasks import ChooseMove

AI_DELAY = 0.4  # seconds from the move before to the AI's, at the least


@dataclass(frozen=True, slots=True)
class Play(State):
    local: LocalGame
    wants_hint: bool = False
    hint: Decision | None = None
    advice: str = ""  # what to look for. It stands in for the column until Hint is pressed again
    depth: int = 0  # how far the AI searched for its last move, if known
    before_help: LocalGame | None = None  # as it was, if what led to this state made it assisted
    has_waited: bool = False  # for Python to load, which was pause enough before the AI's move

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
            return Play(self.local.play(column))
        return self

    def after_loading(self) -> Play:
        return replace(self, has_waited=True)

    def receive(self, answer: Decision) -> Play:
        if self.local.opponent_to_move:
            return Play(self.local.play(answer.column), depth=answer.depth)
        if not self.wants_hint:
            return self
        # A hint counts as help once it is given, not when it is asked for and never comes.
        advice = hints.look_for(self.local.game, answer.column)
        helped = self._helped(self.local.assist())
        return replace(helped, hint=answer, advice=advice, depth=self.depth)

    def ask_hint(self) -> Play:
        if not self.local.is_persons_turn:
            return self
        return replace(self, advice="") if self.hint else replace(self, wants_hint=True)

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

    def _helped(self, local: LocalGame) -> Play:
        return Play(local, before_help=None if self.local.assisted else self.local)
