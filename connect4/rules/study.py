"""A game with its variations and notes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from connect4.rules.bitboard import Column
from connect4.rules.game import Game, Outcome
from connect4.rules.position import Colour

Line: TypeAlias = tuple[Column, ...]
"""Moves from the empty board. A move of a study is named by the line that ends with it."""

Branches: TypeAlias = dict[Column, "Branches"]
"""The moves that can follow a position, the main one first, each with those that follow it."""

NAME = "Name"  # the tag that a person's name for a study goes under
RESULT = "Result"  # the tag that says how the main line ended
_WINNERS = {"1-0": Colour.RED, "0-1": Colour.YELLOW, "1/2-1/2": None, "½-½": None, "0.5-0.5": None}


@dataclass(frozen=True)
class Study:
    """A tree of moves, kept as the lines that lead to its ends. The first is the main line."""

    lines: tuple[Line, ...] = ((),)
    notes: Mapping[Line, str] = field(default_factory=dict)  # on moves; () is the empty board
    start: int = 0  # how many moves of the main line were made up to reach a set-up position
    tags: Mapping[str, str] = field(default_factory=dict)  # such as the event and the players

    @cached_property
    def game(self) -> Game:
        """The main line."""
        return Game(self.lines[0])

    @cached_property
    def tree(self) -> Branches:
        return _tree(self.lines)

    @property
    def stated_outcome(self) -> Outcome | None:
        """How the main line ended by its tag, if that says."""
        result = self.tags.get(RESULT, "").replace("–", "-")
        return Outcome(_WINNERS[result]) if result in _WINNERS else None

    @property
    def is_plain(self) -> bool:
        """Whether it has no variation, note or tag."""
        return len(self.lines) == 1 and not self.notes and not self.tags

    def has(self, move: Line) -> bool:
        return _after(self.tree, move) is not None

    def line_through(self, move: Line) -> Line:
        """Return the line that leads through a move, and on by the main choice at each fork."""
        return next(_ends(_after(self.tree, move) or {}, move))

    def choices(self, after: Line) -> list[Column]:
        return list(_after(self.tree, after) or ())

    def fork(self, move: Line) -> Line:
        """Return the longest beginning of `move` that is on the main line."""
        return move[: _in_common(move, self.lines[0])]

    def is_set_up(self, move: Line) -> bool:
        return len(move) <= self.start and self.fork(move) == move

    def moves_from(self, move: Line) -> set[Line]:
        """A move, and all that follow it in any variation."""
        lines = [line for line in self.lines if _begins(line, move)]
        return {line[:end] for line in lines for end in range(len(move), len(line) + 1)}

    def includes(self, other: Study) -> bool:
        """Whether keeping only this one would lose no move, note or tag of the other."""
        return (
            all(map(self.has, other.lines))
            and other.notes.items() <= self.notes.items()
            and other.tags.items() <= self.tags.items()
        )

    def add(self, move: Line) -> Study:
        """Add a move. It continues a line that ends before it, or else starts a variation."""
        return self if self.has(move) else self._edited([*self.lines, move])

    def promote(self, move: Line) -> Study:
        """Make the main line pass through a move."""
        return self._edited([move, *self.lines])

    def delete(self, move: Line) -> Study:
        """Remove a move and all that follows it."""
        return self._edited(move[:-1] if _begins(line, move) else line for line in self.lines)

    def with_note(self, move: Line, text: str) -> Study:
        return self.with_notes({move: text})

    def with_notes(self, texts: Mapping[Line, str]) -> Study:
        """Set the notes on many moves in one pass. A blank text removes a note."""
        notes = {**self.notes, **{move: text.strip() for move, text in texts.items()}}
        return replace(self, notes={move: note for move, note in notes.items() if note})

    def named(self, name: str) -> Study:
        tags = {**self.tags, NAME: " ".join(name.split())}
        return replace(self, tags={tag: value for tag, value in tags.items() if value})

    def with_lines(self, lines: Iterable[Line]) -> Study:
        """Replace the lines. At each fork, the earliest line's move becomes the main choice."""
        ends = tuple(_ends(_tree(lines), ()))
        study = replace(self, lines=ends, start=min(self.start, _in_common(ends[0], self.lines[0])))
        return replace(study, notes={m: note for m, note in self.notes.items() if study.has(m)})

    def _edited(self, lines: Iterable[Line]) -> Study:
        """Replace the lines, and keep the result only while it is still that of the main line.

        A result that the moves do not show, such as a resignation, becomes a note on its own line.
        """
        study, result = self.with_lines(lines), self.tags.get(RESULT)
        old, new = self.lines[0], study.lines[0]
        if result is None or new == old:
            return study
        if (_begins(new, old) or _begins(old, new)) and not self.game.outcome:
            outcome = study.game.outcome
            if outcome is None or Outcome(outcome.winner) == self.stated_outcome:
                return study
        if study.has(old) and not self.game.outcome:
            study = study.with_note(old, f"{study.notes.get(old, '')} {RESULT}: {result}")
        return replace(study, tags={tag: v for tag, v in study.tags.items() if tag != RESULT})


def _begins(line: Line, beginning: Line) -> bool:
    return line[: len(beginning)] == beginning


def _in_common(one: Line, other: Line) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _tree(lines: Iterable[Line]) -> Branches:
    root: Branches = {}
    for line in lines:
        branches = root
        for column in line:
            branches = branches.setdefault(column, {})
    return root


def _after(root: Branches, move: Line) -> Branches | None:
    """Return the branches that follow a move, or None if the tree lacks that move."""
    branches = root
    for column in move:
        if column not in branches:
            return None
        branches = branches[column]
    return branches


def _ends(branches: Branches, way: Line) -> Iterator[Line]:
    if not branches:
        yield way
    for column, onward in branches.items():
        yield from _ends(onward, (*way, column))
