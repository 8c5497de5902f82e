"""How far the person has come in an exercise. The engine judges any move off its known line."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from connect4.coach import hints
from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.waiting import find_rule
from connect4.engine.scores import Result
from connect4.rules import Colour, Column, Game
from connect4.ui.exercise.tasks import Feedback, JudgeTry
from connect4.ui.loop import State
from connect4.ui.routes.route import Route
from connect4.worker.protocol import Task

PACE = 0.7  # seconds between the moves that the board makes by itself
COLUMN = 2  # the step of a hint that names the column. The first says what to look for


@dataclass(frozen=True, slots=True)
class Try:
    """A move off the line. It stays on the board, with its refutation, until it is taken back."""

    game: Game  # it is the last move
    feedback: Feedback | None = None
    shown: int = 0  # moves of the reply

    @property
    def move(self) -> JudgedMove | None:
        return JudgedMove.of(self.game, self.feedback.judgement) if self.feedback else None

    @property
    def wins_too(self) -> bool:
        return bool(self.move and self.move.result is Result.WIN)

    @property
    def reply(self) -> tuple[Column, ...]:
        """A forcing win to its end, a waiting win up to its rule, and of anything else one move."""
        if self.feedback is None or self.wins_too:
            return ()
        win = self.feedback.refutation
        if win is None or win.quiet_moves:
            return (win or self.feedback).line[:1]
        return win.line if win.rule else win.whole


@dataclass(frozen=True, slots=True)
class Exercise(State):
    puzzle: Puzzle  # its line may be unknown, and follows any move that is just as good
    played: int = 0  # moves of the line
    trying: Try | None = None
    tried: tuple[Try, ...] = ()  # in this turn, and judged
    hint_step: int = 0  # in this turn
    advice: str = ""
    hints: int = 0  # in all
    wrong: int = 0

    @property
    def colour(self) -> Colour:
        return self.puzzle.game.to_move

    @property
    def game(self) -> Game:
        """As on the board."""
        if self.trying:
            return Game(self.trying.game.moves + self.trying.reply[: self.trying.shown])
        return Game(self.puzzle.game.moves + self.puzzle.line[: self.played])

    @property
    def is_solved(self) -> bool:
        return 0 < self.played == len(self.puzzle.line)

    @property
    def can_move(self) -> bool:
        return not (self.is_solved or self.trying or self.played % 2)

    @property
    def can_hint(self) -> bool:
        return self.can_move and self.hint_step < COLUMN

    @property
    def next_column(self) -> Column | None:
        return next(iter(self.puzzle.line[self.played :]), None)

    @property
    def place(self) -> int | None:
        """For the address: the moves up to the person's last turn, or all once it is solved."""
        return (self.played if self.is_solved else self.played - self.played % 2) or None

    @property
    def task(self) -> Task[object] | None:
        return JudgeTry(self.trying.game) if self.trying and not self.trying.feedback else None

    @property
    def advance_after(self) -> float | None:
        if self.trying:
            return PACE if self.trying.shown < len(self.trying.reply) else None
        return None if self.can_move or self.is_solved else PACE

    def resume(self, route: Route, was_solved: bool) -> Self:
        """At the `place` in an address, which cannot make the person's move for them."""
        played = route.number("at", range(len(self.puzzle.line) + 1)) or 0
        is_allowed = played % 2 == 0 or (was_solved and played == len(self.puzzle.line))
        return replace(self, played=played) if is_allowed else self

    def drop(self, column: Column) -> Self:
        if not (self.can_move and column in self.game.legal_moves):
            return self
        if column == self.next_column:
            return self._go_on(self.puzzle.line[self.played :])
        after = self.game.play(column)
        if after.position.is_won or (self.puzzle.goal is Goal.WAIT and find_rule(after.position)):
            return self._go_on((column,))
        return replace(self, trying=Try(after))

    def receive(self, answer: Feedback) -> Self:
        if self.trying is None:
            return self
        judged, goal = replace(self.trying, feedback=answer), self.puzzle.goal
        if judged.move and judged.move.verdict is Verdict.BEST and goal is not Goal.WAIT:
            return self._go_on((judged.move.column, *(answer.line if goal is Goal.WIN else ())))
        wrong = self.wrong + (not judged.wins_too)
        return replace(self, trying=judged, tried=(*self.tried, judged), wrong=wrong)

    def advance(self) -> Self:
        if self.advance_after is None:
            return self
        if self.trying:
            return replace(self, trying=replace(self.trying, shown=self.trying.shown + 1))
        return replace(self, played=self.played + 1)

    def hint(self) -> Self:
        if not self.can_hint or self.next_column is None:
            return self
        advice = hints.look_for(self.game, self.next_column)
        return replace(self, hint_step=self.hint_step + 1, advice=advice, hints=self.hints + 1)

    def again(self) -> Self:
        """Take back the move that was tried. With none, start over."""
        if self.trying:
            return replace(self, trying=None)
        return replace(self, played=0, tried=(), hint_step=0)

    def _go_on(self, rest: tuple[Column, ...]) -> Self:
        puzzle = replace(self.puzzle, line=self.puzzle.line[: self.played] + rest)
        return replace(
            self, puzzle=puzzle, played=self.played + 1, trying=None, tried=(), hint_step=0
        )
