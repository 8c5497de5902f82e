"""The puzzle screen: how far along its one winning line the person has come."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from connect4.coach import puzzles
from connect4.coach.judge import Puzzle
from connect4.coach.puzzles import Grade
from connect4.rules import Column, Game, GameError
from connect4.storage.kinds import OWN_PUZZLES, SOLVED
from connect4.storage.saves import Saves
from connect4.ui.loop import State
from connect4.ui.routes import Route, ScreenId

DEFENCE_DELAY = 0.6  # seconds
TAKE_BACK_DELAY = 1.2


@dataclass(frozen=True, slots=True)
class Series:
    """The puzzles that "Next puzzle" goes through."""

    members: tuple[str, ...] = ()  # the moves of each
    grade: Grade | None = None  # None for those from the person's own games
    is_daily: bool = False  # the puzzle on the board was opened as today's


@dataclass(frozen=True, slots=True)
class Attempt(State):
    puzzle: Puzzle
    played: tuple[Column, ...] = ()
    wrong: Column | None = None  # a wrong move, on the board until it is taken back
    tried: tuple[Column, ...] = ()  # the wrong moves of this turn
    hinted: bool = False
    series: Series = field(default_factory=Series)

    @property
    def game(self) -> Game:
        game = Game(self.puzzle.game.moves + self.played)
        return game if self.wrong is None else game.play(self.wrong)

    @property
    def is_solved(self) -> bool:
        return self.game.position.is_won

    @property
    def is_waiting(self) -> bool:
        """Whether the board is about to move by itself: to defend, or to take a move back."""
        return self.wrong is not None or (len(self.played) % 2 == 1 and not self.is_solved)

    @property
    def can_move(self) -> bool:
        return not self.is_solved and not self.is_waiting

    @property
    def moves_left(self) -> int:
        return self.puzzle.length - (len(self.played) + 1) // 2

    @property
    def next_column(self) -> Column:
        return self.puzzle.line[len(self.played)]

    @property
    def advance_after(self) -> float | None:
        if not self.is_waiting:
            return None
        return DEFENCE_DELAY if self.wrong is None else TAKE_BACK_DELAY

    def drop(self, column: Column) -> Attempt:
        if not (self.can_move and self.game.allows(column)):
            return self
        if column == self.next_column or self.game.position.play(column).is_won:
            return self._after(*self.played, column)
        return replace(self, wrong=column, tried=(*self.tried, column))

    def advance(self) -> Attempt:
        if self.wrong is not None:
            return replace(self, wrong=None)
        return self._after(*self.played, self.next_column) if self.is_waiting else self

    def hint(self) -> Attempt:
        return replace(self, hinted=True) if self.can_move else self

    def restart(self) -> Attempt:
        return self._after()

    def _after(self, *played: Column) -> Attempt:
        return Attempt(self.puzzle, played, series=self.series)


def open_puzzle(saves: Saves, route: Route) -> Attempt:
    """The attempt that an address describes. Raises `GameError` if there is no such puzzle."""
    puzzle, series = _find(saves, route.subject, is_daily="daily" in route.details)
    played = route.number("at", range(len(puzzle.line) + 1)) or 0
    is_solved = played == len(puzzle.line) and saves.get(SOLVED, route.subject) is not None
    if played % 2 and not is_solved:  # an address cannot make the person's move for them
        played = 0
    return Attempt(puzzle, puzzle.line[:played], series=series)


def next_puzzle(saves: Saves, attempt: Attempt) -> Route:
    after = str(attempt.puzzle.game)
    moves = puzzles.next_unsolved(attempt.series.members, saves.names(SOLVED), after)
    return Route(ScreenId.PUZZLE, moves or after)


def save_progress(saves: Saves, _before: Attempt, after: Attempt) -> None:
    if after.is_solved:
        saves.add(SOLVED, after.puzzle.game)


def _find(saves: Saves, moves: str, is_daily: bool) -> tuple[Puzzle, Series]:
    entries = puzzles.collection()
    if entry := next((each for each in entries if each.moves == moves), None):
        members = tuple(each.moves for each in entries if each.grade is entry.grade)
        return entry.puzzle, Series(members, entry.grade, is_daily)
    own = {str(each.game): each for each in saves.all(OWN_PUZZLES)}
    if moves not in own:
        raise GameError("there is no such puzzle on this device")
    return own[moves], Series(tuple(own))
