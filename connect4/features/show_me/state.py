"""Show me: a win, and how many of its moves are on the board."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.coach.wins import Win
from connect4.ui.loop import State
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Demonstration(State):
    win: Win
    shown: int = 0

    @classmethod
    def open(cls, route: Route) -> Demonstration:
        win = coach_routes.linked_win(route)
        return cls(win, route.number("at", range(len(win.whole) + 1)) or 0)

    def step(self, moves: int) -> Demonstration:
        return Demonstration(self.win, min(max(self.shown + moves, 0), len(self.win.whole)))
