"""How far the person has come in an exercise. The engine judges any move off its known line."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from connect4.coach.judge import Judgement
from connect4.coach.puzzles import KEEPING, Goal, Puzzle
from connect4.coach.verdicts import JudgedMove, is_sound
from connect4.coach.voice import Voice
from connect4.coach.waiting import find_rule
from connect4.engine.scores import Result
from connect4.rules import CELLS, Colour, Column, Game, GameError, notation
from connect4.ui.exercise.tasks import Feedback, JudgeTry
from connect4.ui.loop import State
from connect4.ui.routes.route import Route
from connect4.worker.protocol import Task

PACE = 0.7  # seconds between the moves that the board makes by itself
MOST_TRIES = 1000  # that an address may claim
COLUMN = 2  # the step of a hint that names the column. The first says what to look for


@dataclass(frozen=True, slots=True)
class Try:
    """A move off the line. It stays on the board, with its refutation, until it is taken back."""

    game: Game  # it is the last move
    feedback: Feedback | None = None
    shown: int = 0  # moves of the reply

    @property
    def column(self) -> Column:
        return self.game.moves[-1]

    @property
    def move(self) -> JudgedMove | None:
        return JudgedMove.of(self.game, self.feedback.judgement) if self.feedback else None

    @property
    def wins_too(self) -> bool:
        return bool(self.move and self.move.result is Result.WIN)

    @property
    def reply(self) -> tuple[Column, ...]:
        """The moves that refute it: all of a forcing win, a waiting win up to its rule, or one."""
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
    has_own_line: bool = False  # the person found another solution than the one that was known
    trying: Try | None = None
    tried: Mapping[Column, bool] = field(default_factory=dict)  # in this turn: whether each wins
    hint_step: int = 0  # in this turn
    hints: int = 0  # in all
    wrong: int = 0

    @property
    def colour(self) -> Colour:
        return self.puzzle.game.to_move

    @property
    def voice(self) -> Voice:
        return Voice(self.colour)

    @property
    def game(self) -> Game:
        """The game that is on the board."""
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
        return next(iter(self.solution), None)

    @property
    def solution(self) -> tuple[Column, ...]:
        """The moves that are left of the known line."""
        return self.puzzle.line[self.played :]

    @property
    def goal(self) -> Goal:
        return self.puzzle.goal

    @property
    def details(self) -> dict[str, object]:
        """All that has been done, for the address. A move still being judged is left out."""
        trying = self.trying if self.trying and self.trying.column in self.tried else None
        details = {
            "line": notation.digits(self.puzzle.line) if self.has_own_line else "",
            "at": self.played,
            "no": notation.digits(c for c, wins in sorted(self.tried.items()) if not wins),
            "wins": notation.digits(c for c, wins in sorted(self.tried.items()) if wins),
            "try": trying and trying.column + 1,
            "reply": trying and trying.shown,
            "hint": self.hint_step,
            "hints": self.hints,
            "wrong": self.wrong,
        }
        return {name: value for name, value in details.items() if value}

    @property
    def task(self) -> Task[object] | None:
        return JudgeTry(self.trying.game) if self.trying and not self.trying.feedback else None

    @property
    def advance_after(self) -> float | None:
        if self.trying:
            return PACE if self.trying.shown < len(self.trying.reply) else None
        return None if self.can_move or self.is_solved else PACE

    def resume(self, route: Route, was_solved: bool) -> Self:
        """Return the exercise as `details` left it. An address cannot solve one that never was."""
        line = route.columns("line")
        is_own = bool(line) and _could_solve(self.puzzle, line)
        puzzle = replace(self.puzzle, line=line) if is_own else self.puzzle
        played = route.number("at", range(len(puzzle.line) + was_solved)) or 0
        return replace(self, puzzle=puzzle, played=played, has_own_line=is_own).resume_turn(route)

    def resume_turn(self, route: Route) -> Self:
        """Put back the tries and the hint of this turn, without charging for any of them again."""
        hints, wrong = (route.number(name, range(MOST_TRIES)) or 0 for name in ("hints", "wrong"))
        state = replace(self, hints=max(hints, self.hints), wrong=max(wrong, self.wrong))
        if self.is_solved or self.game.to_move is not self.colour:
            return state
        state = replace(state, hint_step=route.number("hint", range(COLUMN + 1)) or 0)
        tried = dict.fromkeys(route.columns("no"), False)
        tried |= dict.fromkeys(route.columns("wins"), True)
        trying, shown = None, route.number("reply", range(CELLS)) or 0
        for column in route.columns("try")[:1]:
            if column in tried and column in self.game.legal_moves:
                trying = Try(self.game.play(column), shown=shown)
        return replace(state, tried=tried, trying=trying)

    def drop(self, column: Column) -> Self:
        if not (self.can_move and column in self.game.legal_moves):
            return self
        if column == self.next_column:
            return self._go_on(self.solution)
        after = self.game.play(column)
        if after.position.is_won or (self.puzzle.goal is Goal.WAIT and find_rule(after.position)):
            return self._go_on((column,))
        return replace(self, trying=Try(after))

    def receive(self, answer: Feedback) -> Self:
        if self.trying is None:
            return self
        judged, goal = replace(self.trying, feedback=answer), self.goal
        if judged.column in self.tried:  # it has been counted, in this turn or before a reload
            return replace(self, trying=judged)
        if _meets(goal, answer.judgement):
            return self._go_on((judged.column, *(answer.line if goal is Goal.WIN else ())))
        wrong = self.wrong + (not judged.wins_too)
        tried = {**self.tried, judged.column: judged.wins_too}
        return replace(self, trying=judged, tried=tried, wrong=wrong)

    def advance(self) -> Self:
        if self.advance_after is None:
            return self
        if self.trying:
            return replace(self, trying=replace(self.trying, shown=self.trying.shown + 1))
        return replace(self, played=self.played + 1)

    def hint(self) -> Self:
        if not self.can_hint or self.next_column is None:
            return self
        return replace(self, hint_step=self.hint_step + 1, hints=self.hints + 1)

    def again(self) -> Self:
        """Take back the move that was tried. With none, start over."""
        return replace(self, trying=None) if self.trying else self._at(0)

    def _go_on(self, rest: tuple[Column, ...]) -> Self:
        puzzle = replace(self.puzzle, line=self.puzzle.line[: self.played] + rest)
        is_own = self.has_own_line or puzzle != self.puzzle
        return replace(self._at(self.played + 1), puzzle=puzzle, has_own_line=is_own)

    def _at(self, played: int) -> Self:
        """Return the exercise after so many moves of its line, with no try or hint in that turn."""
        return replace(self, played=played, trying=None, tried={}, hint_step=0)


def _meets(goal: Goal, judgement: Judgement) -> bool:
    """Say whether a move off the known line is as good. Only the rules can show one that waits."""
    if goal in KEEPING.values():
        return is_sound(judgement.played, judgement.best)
    return judgement.played == judgement.best and goal is not Goal.WAIT


def _could_solve(puzzle: Puzzle, line: tuple[Column, ...]) -> bool:
    """Say whether a line from an address meets the goal, as far as the rules alone can tell."""
    try:
        end = notation.from_digits(f"{puzzle.game}{notation.digits(line)}").position
    except GameError:
        return False
    if len(line) % 2 == 0 or len(line) > len(puzzle.line):
        return False
    if puzzle.goal is Goal.WAIT:
        return end.is_won or find_rule(end) is not None
    return end.is_won or puzzle.goal not in (Goal.WIN, Goal.SAVE)
