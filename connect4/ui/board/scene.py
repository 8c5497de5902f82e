"""All that a board shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from connect4.rules import Cell, Colour, Column, Game


class Sign(StrEnum):
    GOOD = "good"  # a tick
    BAD = "bad"  # a cross
    THREAT = "threat"  # an exclamation mark


class Mark(NamedTuple):
    cell: Cell
    sign: Sign
    colour: Colour  # whose disc is, or would be, in the cell


class Tone(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    PLAIN = "plain"


class Label(NamedTuple):
    """A few words over a column."""

    text: str
    tone: Tone = Tone.PLAIN
    best: bool = False

    @property
    def wrapped(self) -> str:
        """With "in 20" on a line of its own, whatever the font and the size of the board."""
        return self.text.replace(" in ", "\nin ")


@dataclass(frozen=True, slots=True)
class Scene:
    game: Game
    takes_moves: bool = False
    marks: tuple[Mark, ...] = ()
    labels: Mapping[Column, Label] = field(default_factory=dict)
    celebrates: bool = False  # its last move, if that is seen to land

    def with_hint(self, column: Column) -> "Scene":
        mark = Mark(self.game.position.landing(column), Sign.GOOD, self.game.to_move)
        labels = {**self.labels, column: Label("hint", Tone.WIN)}
        return replace(self, marks=(*self.marks, mark), labels=labels)

    def describe(self, column: Column) -> str:
        """The name of a column's button: everything that the column shows, in words."""
        position = self.game.position
        discs = [str(position.colour_at(Cell(column, r))) for r in range(position.height(column))]
        parts = [f"Column {column + 1}"]
        if label := self.labels.get(column):
            parts.append(label.text + (", best" if label.best and label.text != "best" else ""))
        if not position.is_open(column):
            parts.append("full")
        parts.append(f"from the bottom: {', '.join(discs)}" if discs else "empty")
        rows = {c.row + 1 for line in self.game.winning_lines for c in line if c.column == column}
        if rows:
            parts.append(f"winning line at row {', '.join(map(str, sorted(rows)))}")
        return ", ".join(parts)
