"""A Sprint. Each puzzle has one solution, so the rules judge a move, and no engine is asked."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from connect4.coach import sprint
from connect4.coach.puzzles import Puzzle
from connect4.rules import Column, Game
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId

LENGTH = 180_000  # milliseconds
MISS_SHOWN = 2500  # milliseconds for which the answer to a missed puzzle stays on the board
MOST_PUZZLES = 500  # that an address may claim


@dataclass(frozen=True, slots=True)
class Sprint(State):
    best: int = 0  # the person's. Once a Sprint has begun, it is their best before it
    began: int = 0  # in seconds since 1970, or 0 until then. It is also the puzzles' seed
    elapsed: int = 0  # milliseconds
    results: tuple[bool, ...] = ()  # whether each puzzle was solved
    played: int = 0  # moves of the puzzle's line
    missed_at: int | None = None  # when a wrong move was made, while its answer is shown

    @classmethod
    def open(cls, route: Route, best: int, now: int) -> Sprint:
        """Go on from an address. The clock has kept running."""
        if not re.fullmatch("[1-9][0-9]{0,11}", route.subject):
            return cls(best)
        done = route.details.get("done", "")
        is_readable = re.fullmatch(f"[01]{{1,{MOST_PUZZLES}}}", done)
        state = cls(
            best=route.number("best", range(MOST_PUZZLES)) or 0,
            began=int(route.subject),
            results=tuple(digit == "1" for digit in done) if is_readable else (),
            missed_at=route.number("missed", range(LENGTH)),
        )
        played = route.number("at", range(0, len(state.puzzle.line), 2)) or 0
        return replace(state, played=played).at(now)

    @property
    def route(self) -> Route:
        return Route.to(
            ScreenId.SPRINT,
            self.began or "",
            best=(self.began and self.best) or None,
            done="".join(str(int(result)) for result in self.results) or None,
            at=self.played or None,
            missed=self.missed_at,
        )

    @property
    def is_over(self) -> bool:
        return self.elapsed >= LENGTH

    @property
    def is_running(self) -> bool:
        return bool(self.began) and not self.is_over

    @property
    def solved(self) -> int:
        return sum(self.results)

    @property
    def puzzle(self) -> Puzzle:
        return sprint.puzzle(self.began, len(self.results)).puzzle

    @property
    def game(self) -> Game:
        puzzle = self.puzzle
        return Game(puzzle.game.moves + puzzle.line[: self.played])

    @property
    def wakes_in(self) -> int:
        """The milliseconds until the clock's next second, or until a missed puzzle gives way."""
        tick = 1000 - self.elapsed % 1000
        if self.missed_at is None:
            return tick
        return min(tick, self.missed_at + MISS_SHOWN - self.elapsed)

    def begin(self, now: int) -> Sprint:
        """Start a new one, on the next whole second, so that it is never short."""
        return Sprint(began=-(-now // 1000))

    def at(self, now: int) -> Sprint:
        """Return it at a time in milliseconds since 1970. Turning the clock back ends it."""
        if not self.is_running:
            return self
        elapsed = now - self.began * 1000
        is_turned_back = elapsed < self.elapsed - 2000
        state = replace(self, elapsed=LENGTH if is_turned_back else min(max(elapsed, 0), LENGTH))
        if self.missed_at is not None and state.elapsed >= self.missed_at + MISS_SHOWN:
            return state._next(is_solved=False)
        return state

    def drop(self, column: Column) -> Sprint:
        if not self.is_running or self.missed_at is not None:
            return self
        expected, *rest = self.puzzle.line[self.played :]
        if self.game.play(column).position.is_won or (column == expected and not rest):
            return self._next(is_solved=True)
        if column == expected:
            return replace(self, played=self.played + 2)  # with the defence, which takes no time
        return replace(self, missed_at=self.elapsed)

    def _next(self, *, is_solved: bool) -> Sprint:
        return replace(self, results=(*self.results, is_solved), played=0, missed_at=None)
