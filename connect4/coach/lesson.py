"""What a lesson is made of."""

from collections.abc import Collection
from typing import NamedTuple

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.themes import Theme
from connect4.language import Message


class Problem(NamedTuple):
    """One step of a lesson. Its moves are kept as text until it is played."""

    moves: str
    line: str
    goal: Goal
    task_message: Message | None = None  # what to do, in place of the goal's own words
    note_message: Message | None = None  # said once it is solved

    @property
    def task(self) -> str:
        return self.task_message() if self.task_message else ""

    @property
    def note(self) -> str:
        return self.note_message() if self.note_message else ""

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_digits(self.moves, self.line, self.goal)


class Learned(NamedTuple):
    """The record that one step of a lesson was solved."""

    lesson: str
    step: int

    def __str__(self) -> str:
        return f"{self.lesson}-{self.step}"


class Lesson(NamedTuple):
    """A text and its steps. Add new steps at the end, as progress is stored by a step's place."""

    id: str
    title_message: Message
    text_message: Message
    steps: tuple[Problem, ...]
    themes: tuple[Theme, ...] = ()  # a reason with one of these links here
    shows_threats: bool = False

    @property
    def title(self) -> str:
        return self.title_message()

    @property
    def text(self) -> str:
        return self.text_message()

    def steps_left(self, learned: Collection[str]) -> list[int]:
        return [n for n in range(len(self.steps)) if str(Learned(self.id, n)) not in learned]
