"""Show me: a win, and which of its steps is on the board."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.coach import walkthrough
from connect4.coach.voice import Voice
from connect4.coach.walkthrough import Step
from connect4.coach.wins import Win
from connect4.ui.loop import State
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Demonstration(State):
    win: Win
    voice: Voice
    steps: tuple[Step, ...]
    shown: int = 0

    @classmethod
    def open(cls, route: Route) -> Demonstration:
        win, voice = coach_routes.linked_win(route), coach_routes.linked_voice(route)
        steps = tuple(walkthrough.steps(win, voice))
        return cls(win, voice, steps, route.number("at", range(len(steps))) or 0)

    def step(self, count: int) -> Demonstration:
        return replace(self, shown=min(max(self.shown + count, 0), len(self.steps) - 1))
