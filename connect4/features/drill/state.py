"""A line of a repertoire, as an exercise in which any move that keeps the result is right."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from connect4.coach import repertoire
from connect4.coach.puzzles import KEEPING, Goal, Puzzle
from connect4.coach.recall import Memory
from connect4.coach.repertoire import Line, Repertoire
from connect4.coach.verdicts import is_sound
from connect4.engine.scores import Result
from connect4.rules import Colour, Column, Game, Position, notation
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.exercise.state import PACE, Exercise, Try
from connect4.ui.exercise.tasks import Feedback, JudgeTry
from connect4.ui.loop import Evaluated
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.protocol import Task
from connect4.worker.tasks import ColumnScore


@dataclass(frozen=True, kw_only=True)
class Drill(Exercise):
    """Its puzzle is the line's first position, and the puzzle's line is what was played since."""

    repertoire: Repertoire = field(repr=False)
    source: Route  # names the repertoire, and any ring that was chosen
    line: Line
    target: Game  # the line as it is asked for, which may be mirrored
    is_shown: bool  # its moves are given, and not asked for
    scored: ColumnScores  # the position on the board, without any move that is being tried
    aside: Column | None = None  # a sound move that leaves a study, which a second press plays
    memory: Memory = field(default_factory=Memory)
    today: date = date.min

    @classmethod
    def open(cls, lines: Repertoire, line: Line, route: Route) -> Drill:
        """Open a line as the address left it. Raises `GameError`."""
        target = Game(line.moves)
        if "mirrored" in route.details:
            target = Game(repertoire.mirrored(target.moves))
        start = target.upto(line.start)
        game = notation.from_digits(f"{start}{route.details.get('line', '')}")
        played = game.moves[line.start :]
        return cls(
            Puzzle(start, played, Goal.BEST),
            played=len(played),
            has_own_line=True,
            repertoire=lines,
            source=study_routes.same_repertoire(
                route, ScreenId.DRILL, ring=route.details.get("ring")
            ),
            line=line,
            target=target,
            is_shown="shown" in route.details,
            scored=ColumnScores(game),
            aside=next(filter(game.position.is_open, route.columns("aside")), None),
        ).resume_turn(route)

    @property
    def route(self) -> Route:
        return Route.to(
            ScreenId.DRILL,
            self.source.subject,
            **self.source.details,
            learn=self.line.moves,
            mirrored=None if str(self.target) == self.line.moves else "yes",
            shown="yes" if self.is_shown else None,
            aside=None if self.aside is None else self.aside + 1,
            **self.details,
        )

    @property
    def evaluated(self) -> Evaluated:
        played = self.scored.game.moves
        return Evaluated((self.target.moves, played), len(played))

    @property
    def colour(self) -> Colour:
        return self.repertoire.side

    @property
    def is_past_the_line(self) -> bool:
        return len(self.scored.game.moves) >= len(self.target.moves)

    @property
    def is_solved(self) -> bool:
        """Whether there is nothing more to play."""
        return bool(self.scored.game.outcome) or (self.is_shown and self.is_past_the_line)

    @property
    def can_move(self) -> bool:
        return not (self.trying or self.is_solved) and self.game.to_move is self.colour

    @property
    def can_hint(self) -> bool:
        return super().can_hint and bool(self.solution) and not self.is_shown

    @property
    def expected(self) -> tuple[Column, ...]:
        """The line's next move, if the board is still on the line."""
        return repertoire.rest_of(self.target, self.scored.game.position)[:1]

    @property
    def solution(self) -> tuple[Column, ...]:
        return self.expected or self._best[:1]

    @property
    def goal(self) -> Goal:
        return Goal.BEST if self.scored.best is None else KEEPING[Result.of(self.scored.best)]

    @property
    def sound_columns(self) -> tuple[Column, ...]:
        """The columns that keep the result, once every score is known."""
        best = self.scored.best
        scores = () if best is None else self.scored.scores
        return tuple(each.column for each in scores if is_sound(each.score, best or 0))

    @property
    def slip(self) -> Puzzle:
        """The position as a puzzle for Train. A study's own move may be no answer to it."""
        sound = [column for column in self.expected if column in self.sound_columns]
        return Puzzle(self.scored.game, (*sound, *self._best)[:1], self.goal)

    @property
    def task(self) -> Task[object] | None:
        if self.is_solved or (self.expected and self.scored.game.to_move is not self.colour):
            return None
        if self.scored.task or not self.trying or self.trying.feedback:
            return self.scored.task
        return JudgeTry(self.trying.game, finds_missed_win=True)

    @property
    def advance_after(self) -> float | None:
        if self.trying:
            return super().advance_after
        return None if self.can_move or self.is_solved or self.task else PACE

    def is_on_the_line(self, position: Position) -> bool:
        return self.target.upto(position.discs).position in (position, position.mirrored())

    def drop(self, column: Column) -> Drill:
        if not (self.can_move and column in self.game.legal_moves):
            return self
        after = self.game.play(column)
        is_the_line = self.is_on_the_line(after.position)
        if is_the_line or (
            column == self.aside and column in self.sound_columns and not self.is_shown
        ):
            return self._go_on((column,))
        return replace(self, trying=Try(after), aside=None)._accept_if_sound()

    def receive(self, answer: Feedback | ColumnScore) -> Drill:
        if isinstance(answer, ColumnScore):
            return replace(self, scored=self.scored.receive(answer))._accept_if_sound()
        return super().receive(answer)

    def advance(self) -> Drill:
        if self.trying or self.advance_after is None:
            return super().advance()
        return self._go_on((self._reply(),))

    def again(self) -> Drill:
        """Take back a slip. With none, ask for the line from its start."""
        if self.trying:
            return super().again()
        start = replace(self._at(0), puzzle=replace(self.puzzle, line=()), hints=0, wrong=0)
        return replace(start, is_shown=False, aside=None, scored=ColumnScores(self.puzzle.game))

    @property
    def _best(self) -> tuple[Column, ...]:
        return tuple(each.column for each in self.scored.scores if each.score == self.scored.best)

    def _reply(self) -> Column:
        """Return the line's defence, or else a best one. Off the line it must not lose at once."""
        position = self.game.position
        if self.expected:
            return self.expected[0]
        for column in self.target.moves[position.discs :][:1]:
            if position.is_open(column) and not position.play(column).winning_columns(self.colour):
                return column
        return Random(str(self.game)).choice(self._best)

    def _accept_if_sound(self) -> Drill:
        if not (self.trying and self.trying.column in self.sound_columns):
            return self
        if self.expected and (self.is_shown or self.repertoire.study):
            return replace(self, trying=None, aside=self.trying.column)
        return self._go_on((self.trying.column,))

    def _go_on(self, rest: tuple[Column, ...]) -> Drill:
        drill = super()._go_on(rest)
        return replace(drill, scored=ColumnScores(drill.game), aside=None)
