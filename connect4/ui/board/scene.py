"""All that a board shows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from connect4.rules import Cell, Colour, Column, Game, Position


class Sign(StrEnum):
    GOOD = "good"  # a tick
    BAD = "bad"  # a cross
    DOUBTFUL = "doubtful"  # a question mark
    THREAT = "threat"  # an exclamation mark
    NEEDED = "needed"  # only a ghost, in a line that is more than one disc short
    MOVE = "move"  # a disc that is yet to be played, with its number
    TWIN = "twin"  # a letter, which one other cell has too
    ROW = "row"  # a threat, with "odd" or "even"
    USELESS = "useless"  # the same, crossed out
    LOOK = "look"  # a ring, by which a hint points at a cell


_KEY = {
    Sign.BAD: "The cross is the wrong move.",
    Sign.DOUBTFUL: "The “?” is a weaker move.",
    Sign.MOVE: "Numbers are the next moves.",
    Sign.THREAT: "A disc on a “!” would win.",
    Sign.TWIN: "If one twin is taken, the answer is the other with its letter, and not on top.",
    Sign.ROW: "A tag marks a threat, on an odd or an even row from the bottom.",
    Sign.USELESS: "A crossed-out one can never be used, because of the threat below it.",
}


class Mark(NamedTuple):
    cell: Cell
    sign: Sign
    colour: Colour  # whose disc is, or would be, in the cell
    text: str = ""

    @property
    def spoken(self) -> str:
        """The mark in words, or "" if the status or a label already says it."""
        colour = self.colour.title()
        what = {
            Sign.THREAT: f"{colour}'s threat",
            Sign.NEEDED: f"{colour}'s line",
            Sign.MOVE: f"move {self.text} by {colour}",
            Sign.LOOK: "ring",
            Sign.TWIN: f"twin {self.text}",
            Sign.ROW: f"{colour}'s {self.text} threat",
            Sign.USELESS: f"{colour}'s useless {self.text} threat",
        }.get(self.sign)
        return f"{what} at row {self.cell.row + 1}" if what else ""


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
        """The text with "in 20" on a line of its own, whatever the font and the board's size."""
        return self.text.replace(" in ", "\nin ")


class Placing(NamedTuple):
    """Discs that are put on the board freely, so that no game need lead to them."""

    position: Position
    colour: Colour | None  # of the next one; None while discs are being taken away


@dataclass(frozen=True, slots=True)
class Scene:
    game: Game
    takes_moves: bool = False
    marks: tuple[Mark, ...] = ()
    labels: Mapping[Column, Label] = field(default_factory=dict)
    celebrates: bool = False  # whether confetti is thrown when the last disc lands
    shades: Mapping[Cell, Colour] = field(default_factory=dict)  # who will get each free cell
    lines: tuple[tuple[Cell, ...], ...] = ()  # lit, though they are not yet complete
    footers: Mapping[Column, tuple[str, ...]] | None = None  # a few short lines under each column
    placing: Placing | None = None  # shown in place of the game's discs

    @property
    def position(self) -> Position:
        return self.placing.position if self.placing else self.game.position

    @property
    def next_disc(self) -> Colour | None:
        """What a press on a column would add."""
        return self.placing.colour if self.placing else self.game.to_move

    def key(self, after: Iterable["Scene"] = ()) -> str:
        """Explain each kind of mark on the board, unless one of the earlier scenes had it."""
        explained = {sentence for scene in after for sentence in scene._explanations()}
        return " ".join(each for each in self._explanations() if each not in explained)

    def _explanations(self) -> list[str]:
        signs = {mark.sign for mark in self.marks}
        signs |= {Sign.ROW} if Sign.USELESS in signs else set()
        sentences = [sentence for sign, sentence in _KEY.items() if sign in signs]
        if self.lines:
            sentences.append("A white line shows where four in a row will be.")
        if self.shades:
            sentences.append("Faint discs show who will get each cell.")
        return sentences

    def with_rings(self, ringed: Iterable[Cell]) -> "Scene":
        rings = (Mark(cell, Sign.LOOK, self.game.to_move) for cell in ringed)
        return replace(self, marks=(*self.marks, *rings))

    def with_hint(self, column: Column, label: str = "hint") -> "Scene":
        """Return it with a tick where the column's disc would land, and a label above."""
        mark = Mark(self.game.position.landing(column), Sign.GOOD, self.game.to_move)
        labels = {**self.labels, column: Label(label, Tone.WIN)}
        return replace(self, marks=(*self.marks, mark), labels=labels)

    def describe(self, column: Column) -> str:
        """The name of a column's button: everything that the column shows, in words."""
        position = self.position
        discs = [str(position.colour_at(Cell(column, r))) for r in range(position.height(column))]
        parts = [f"Column {column + 1}"]
        if label := self.labels.get(column):
            parts.append(label.text + (", best" if label.best and label.text != "best" else ""))
        parts += [mark.spoken for mark in self.marks if mark.cell.column == column and mark.spoken]
        if footer := (self.footers or {}).get(column):
            parts.append(f"your games: {', '.join(footer)}")
        for colour in Colour:
            shaded = [c for c, who in self.shades.items() if c.column == column and who is colour]
            if shaded:
                parts.append(f"{colour.title()} gets row {_rows(shaded)}")
        if not position.is_open(column):
            parts.append("full")
        parts.append(f"from the bottom: {', '.join(discs)}" if discs else "empty")
        if won := [cell for cell in self.game.winning_cells if cell.column == column]:
            parts.append(f"winning line at row {_rows(won)}")
        return ", ".join(parts)


def _rows(cells: list[Cell]) -> str:
    return ", ".join(str(cell.row + 1) for cell in sorted(cells))
