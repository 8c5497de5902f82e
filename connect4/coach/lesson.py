"""What a lesson is made of."""

from collections.abc import Collection
from typing import NamedTuple

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.themes import Theme


class Problem(NamedTuple):
    """An exercise. Its moves stay text until it is played."""

    moves: str
    line: str
    goal: Goal
    task: str = ""  # what to do, in place of the goal's own words
    note: str = ""  # said once it is solved

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_digits(self.moves, self.line, self.goal)


class Learned(NamedTuple):
    """That an exercise was solved."""

    lesson: str
    step: int

    def __str__(self) -> str:
        return f"{self.lesson}-{self.step}"


class Lesson(NamedTuple):
    """Progress is stored by the id and the place of a step, so new steps go at the end."""

    id: str
    title: str
    text: str
    steps: tuple[Problem, ...]
    themes: tuple[Theme, ...] = ()  # a reason with one of these links here
    shows_threats: bool = False

    def steps_left(self, learned: Collection[str]) -> list[int]:
        return [n for n in range(len(self.steps)) if str(Learned(self.id, n)) not in learned]
