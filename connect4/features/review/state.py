"""The review screen: a game, its moves as they are judged, and the one being looked at."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import assert_never

from connect4.coach.judge import Judgement, Puzzle
from connect4.coach.turning_point import turning_point
from connect4.coach.verdicts import JudgedMove
from connect4.engine.scores import Result
from connect4.features.review.tasks import FindLine, Line
from connect4.rules import Colour, Column, Game, GameError
from connect4.storage.kinds import OWN_PUZZLES
from connect4.storage.saves import Saves
from connect4.ui.loop import State
from connect4.ui.routes import Route
from connect4.worker.tasks import JudgeMoves

DEMONSTRATION_PACE = 0.8  # seconds a move


@dataclass(frozen=True, slots=True)
class Demonstration:
    """Best play, shown a move at a time."""

    start: Game
    line: tuple[Column, ...] | None = None  # None until the engine has found it
    shown: int = 0

    @property
    def game(self) -> Game:
        return Game(self.start.moves + (self.line or ())[: self.shown])

    @property
    def is_playing(self) -> bool:
        return self.line is not None and self.shown < len(self.line)


@dataclass(frozen=True, slots=True)
class Review(State):
    game: Game
    person: Colour | None = None  # None unless exactly one side was played by the user
    start: int = 0  # moves before this were set up, and are not judged
    is_own: bool = False  # played on this device, so its missed wins become puzzles
    moves: tuple[JudgedMove, ...] = ()  # in the order of the game
    chosen: int | None = None  # the index of the move that the person has turned to
    demonstration: Demonstration | None = None
    puzzles: tuple[Puzzle, ...] = ()  # made from the wins that the user missed

    @classmethod
    def open(cls, game: Game, route: Route) -> Review:
        if not game.moves:
            raise GameError("the game has no moves to review")
        start = route.number("start", range(len(game.moves))) or 0
        chosen = route.number("at", range(start, len(game.moves)))
        return cls(game, route.colour("you"), start, "you" in route.details, chosen=chosen)

    @property
    def indexes(self) -> range:
        return range(self.start, len(self.game.moves))

    @property
    def is_complete(self) -> bool:
        return len(self.moves) == len(self.indexes)

    @property
    def task(self) -> JudgeMoves | FindLine:
        if self.demonstration:
            return FindLine(self.demonstration.start)
        sides = (self.person,) if self.person else tuple(Colour)
        return JudgeMoves(self.game, self.start, sides if self.is_own else ())

    @property
    def advance_after(self) -> float | None:
        return DEMONSTRATION_PACE if self.demonstration and self.demonstration.is_playing else None

    @property
    def headline(self) -> JudgedMove | None:
        """The person's turning point; failing that, or with no person, the loser's."""
        if not self.is_complete:
            return None
        outcome = self.game.outcome
        if self.person and outcome and outcome.winner is not self.person:
            return turning_point(self.moves, self.person)
        first = self.person or self.game.to_move  # after a win, it is the loser who is to move
        return turning_point(self.moves, first) or turning_point(self.moves, first.other)

    @property
    def index(self) -> int:
        """The move on the board. With no move to judge it is `start`, where there is none."""
        if self.chosen is not None:
            return self.chosen
        headline = self.headline
        return headline.index if headline else max(self.indexes, default=self.start)

    def move_at(self, index: int) -> JudgedMove | None:
        return next((move for move in self.moves if move.index == index), None)

    def kept(self, colour: Colour) -> tuple[int, int]:
        """How many of a side's moves kept the result, and how many it made."""
        own = [move for move in self.moves if move.colour is colour]
        return sum(not move.is_error for move in own), len(own)

    def receive(self, answer: Judgement | Puzzle | Line) -> Review:
        """After a demonstration the moves are judged again, so an answer may come twice."""
        match answer:
            case Judgement():
                judged = {move.index: move for move in self.moves}
                judged[answer.index] = JudgedMove.of(self.game, answer)
                return replace(self, moves=tuple(judged[index] for index in sorted(judged)))
            case Puzzle():
                return replace(self, puzzles=tuple(dict.fromkeys((*self.puzzles, answer))))
            case Line(columns):
                shown = self.demonstration and replace(self.demonstration, line=columns)
                return replace(self, demonstration=shown)
            case _:
                assert_never(answer)

    def turn_to(self, index: int) -> Review:
        index = max(min(index, len(self.game.moves) - 1), self.start)
        return replace(self, chosen=index, demonstration=None)

    def demonstrate(self) -> Review:
        """Show the win that the move missed, or else the one that it allowed."""
        move = self.move_at(self.index)
        if move is None or not move.judgement.better:
            return self
        column = move.judgement.better[0] if move.best_result is Result.WIN else move.column
        start, shown = move.before.play(column), self.demonstration
        # The engine answers a task once, so showing it again must keep the line.
        line = shown.line if shown and shown.start == start else None
        return replace(self, demonstration=Demonstration(start, line))

    def advance(self) -> Review:
        shown = self.demonstration
        if shown is None or not shown.is_playing:
            return self
        return replace(self, demonstration=replace(shown, shown=shown.shown + 1))


def save_puzzles(saves: Saves, before: Review, after: Review) -> None:
    """Keep each new missed win, unless its position or the mirror image of it is kept already."""
    for puzzle in after.puzzles[len(before.puzzles) :]:
        positions = puzzle.game.position, puzzle.game.position.mirrored()
        if not any(own.game.position in positions for own in saves.all(OWN_PUZZLES)):
            saves.put(OWN_PUZZLES, puzzle)
