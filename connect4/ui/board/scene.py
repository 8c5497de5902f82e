"""All that a board shows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from connect4 import words
from connect4.language import Message, _, ngettext, pgettext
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
    Sign.BAD: Message("The cross is the wrong move."),
    Sign.DOUBTFUL: Message("The “?” is a weaker move."),
    Sign.MOVE: Message("Numbers are the next moves."),
    Sign.THREAT: Message("A disc on a “!” would win."),
    Sign.TWIN: Message(
        "If one twin is taken, the answer is the other with its letter, and not on top."
    ),
    Sign.ROW: Message("A tag marks a threat, on an odd or an even row from the bottom."),
    # Translators: "One" is a tag that marks a threat.
    Sign.USELESS: Message("A crossed-out one can never be used, because of the threat below it."),
}
_LINES_KEY = Message("A white line shows where four in a row will be.")
_SHADES_KEY = Message("Faint discs show who will get each cell.")
_SPOKEN = {
    # Translators: Read out as part of a column's description. {name} is Red or Yellow.
    Sign.THREAT: Message("{name}'s threat at row {row}"),
    # Translators: A free cell of a line of four that Red or Yellow is building.
    Sign.NEEDED: Message("{name}'s line at row {row}"),
    # Translators: {mark} is the number drawn on a disc that is yet to be played.
    Sign.MOVE: Message("move {mark} by {name} at row {row}"),
    Sign.LOOK: Message("ring at row {row}"),
    # Translators: {mark} is a letter, which one other cell has too.
    Sign.TWIN: Message("twin {mark} at row {row}"),
}
_SPOKEN_BY_ROW = {  # on an odd row, and on an even one
    Sign.ROW: (
        Message("{name}'s odd threat at row {row}"),
        Message("{name}'s even threat at row {row}"),
    ),
    Sign.USELESS: (
        Message("{name}'s useless odd threat at row {row}"),
        Message("{name}'s useless even threat at row {row}"),
    ),
}
_DISCS = {
    Colour.RED: Message("red", context="a disc in a column"),
    Colour.YELLOW: Message("yellow", context="a disc in a column"),
}


class Mark(NamedTuple):
    cell: Cell
    sign: Sign
    colour: Colour  # whose disc is, or would be, in the cell
    text: str = ""

    @property
    def spoken(self) -> str:
        """The mark in words, or "" if the status or a label already says it."""
        by_row = _SPOKEN_BY_ROW.get(self.sign)
        message = by_row[self.cell.row % 2] if by_row else _SPOKEN.get(self.sign)
        if message is None:
            return ""
        return message(name=words.colour_name(self.colour), mark=self.text, row=self.cell.row + 1)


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
        return re.sub(r" (?=\S+ \d+$)", "\n", self.text)

    @property
    def spoken(self) -> str:
        """The text, and that the column is the best, unless the text is that very word."""
        said = [self.text, pgettext("verdict on a move", "best")] if self.best else [self.text]
        return ", ".join(dict.fromkeys(said))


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
        return " ".join(each() for each in self._explanations() if each not in explained)

    def _explanations(self) -> list[Message]:
        signs = {mark.sign for mark in self.marks}
        signs |= {Sign.ROW} if Sign.USELESS in signs else set()
        sentences = [sentence for sign, sentence in _KEY.items() if sign in signs]
        if self.lines:
            sentences.append(_LINES_KEY)
        if self.shades:
            sentences.append(_SHADES_KEY)
        return sentences

    def with_rings(self, ringed: Iterable[Cell]) -> "Scene":
        rings = (Mark(cell, Sign.LOOK, self.game.to_move) for cell in ringed)
        return replace(self, marks=(*self.marks, *rings))

    def with_hint(self, column: Column, label: str = "") -> "Scene":
        """Return it with a tick where the column's disc would land, and a label or "hint" above."""
        # Translators: Over a column of the board, where there is room for seven letters.
        label = label or pgettext("over a column", "hint")
        mark = Mark(self.game.position.landing(column), Sign.GOOD, self.game.to_move)
        labels = {**self.labels, column: Label(label, Tone.WIN)}
        return replace(self, marks=(*self.marks, mark), labels=labels)

    def describe(self, column: Column) -> str:
        """The name of a column's button: everything that the column shows, in words."""
        parts = [_("Column {column}", column=column + 1)]
        if label := self.labels.get(column):
            parts.append(label.spoken)
        parts += [mark.spoken for mark in self.marks if mark.cell.column == column]
        if footer := (self.footers or {}).get(column):
            # Translators: {results} is how the player's own games with this move ended.
            parts.append(_("your games: {results}", results=", ".join(footer)))
        parts += [self._share_of(colour, column) for colour in Colour]
        parts += _contents(self.position, column)
        if won := [cell for cell in self.game.winning_cells if cell.column == column]:
            # Translators: {rows} is one or more numbers, as in "1, 2, 3, 4".
            parts.append(
                ngettext(
                    "winning line at row {rows}",
                    "winning line at row {rows}",
                    len(won),
                    rows=_rows(won),
                )
            )
        return ", ".join(filter(None, parts))

    def _share_of(self, colour: Colour, column: Column) -> str:
        """Say which of a column's free cells a side will get, or return "" if none is shaded."""
        shaded = [c for c, who in self.shades.items() if c.column == column and who is colour]
        if not shaded:
            return ""
        # Translators: {name} is Red or Yellow, and {rows} one or more numbers, as in "2, 4, 6".
        return ngettext(
            "{name} gets row {rows}",
            "{name} gets row {rows}",
            len(shaded),
            name=words.colour_name(colour),
            rows=_rows(shaded),
        )


def _contents(position: Position, column: Column) -> list[str]:
    colours = (position.colour_at(Cell(column, row)) for row in range(position.height(column)))
    discs = ", ".join(_DISCS[colour]() for colour in colours if colour)
    if not discs:
        return [pgettext("a column", "empty")]
    # Translators: {discs} is a list of colours, as in "red, yellow, red".
    stack = _("from the bottom: {discs}", discs=discs)
    return [stack] if position.is_open(column) else [pgettext("a column", "full"), stack]


def _rows(cells: list[Cell]) -> str:
    return ", ".join(str(cell.row + 1) for cell in sorted(cells))
