"""Try to escape: the winner keeps to the stated rule, and the person tries anything."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.language import _
from connect4.rules import Column, Game, GameError
from connect4.ui.loop import State
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route

ANSWER_DELAY = 0.5  # seconds


@dataclass(frozen=True, slots=True)
class Escape(State):
    win: Win
    game: Game
    voice: Voice  # the person plays the losing side

    @classmethod
    def open(cls, route: Route) -> Escape:
        """Replay the person's moves from the address. The winner's follow from them."""
        win = coach_routes.linked_win(route).proof
        if win.end.is_won:
            raise GameError(_("the game is won at once, so there is nothing to try"))
        voice = replace(coach_routes.linked_voice(route), person=win.winner.other)
        escape = cls(win, win.start, voice).advance()
        for digit in route.details.get("tried", ""):
            escape = escape.drop("1234567".find(digit)).advance()
        return escape

    @property
    def tried(self) -> tuple[Column, ...]:
        return self.game.moves[len(self.win.start.moves) + 1 :: 2]

    @property
    def can_move(self) -> bool:
        return not self.game.outcome and self.game.to_move is not self.win.winner

    @property
    def advance_after(self) -> float | None:
        return None if self.can_move or self.game.outcome else ANSWER_DELAY

    def drop(self, column: Column) -> Escape:
        if self.can_move and column in self.game.legal_moves:
            return replace(self, game=self.game.play(column))
        return self

    def advance(self) -> Escape:
        game, win = self.game, self.win
        if self.advance_after is None:
            return self
        if game == win.start:
            return replace(self, game=win.after(1))
        before = game.upto(len(game.moves) - 1).position
        return replace(self, game=game.play(win.answer(before, game.moves[-1])))

    def undo(self) -> Escape:
        kept = len(self.win.start.moves) + 2 * len(self.tried) - 1
        return replace(self, game=self.game.upto(kept)) if self.tried else self

    def restart(self) -> Escape:
        return replace(self, game=self.win.after(1))
