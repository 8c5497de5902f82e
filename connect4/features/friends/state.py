"""Play by message: a position from a link, and the one move that goes back."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.rules import Column, Game
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class FriendGame(State):
    received: Game
    reply: Column | None = None

    @property
    def game(self) -> Game:
        return self.received if self.reply is None else self.received.play(self.reply)

    @property
    def can_move(self) -> bool:
        return self.reply is None and self.received.outcome is None

    def drop(self, column: Column) -> FriendGame:
        return (
            FriendGame(self.received, column)
            if self.can_move and column in self.game.legal_moves
            else self
        )

    def take_back(self) -> FriendGame:
        return FriendGame(self.received)
