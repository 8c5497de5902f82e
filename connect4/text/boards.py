"""Reads a grid's cells as a position, and makes up an order of moves for it."""

import re
from collections.abc import Sequence

from connect4.language import Message, _
from connect4.rules import CELLS, HEIGHT, Cell, Colour, Game
from connect4.rules.move_order import Discs, ImpossibleBoard, find_game
from connect4.rules.notation import NotationError
from connect4.rules.study import Study
from connect4.text.grids import FREE, RED, YELLOW, Arrangement, Grid
from connect4.text.reading import Reading

MADE_UP = Message("A board does not show the order of its moves, so the order is made up.")
SWAPPED = Message("Yellow must have begun, so the colours are swapped: here red always starts.")

_RED_BEGAN = Message("Red was taken to have begun.")
# Translators: a label is the value that a data set gives with each board, such as who wins.
_LABELLED = Message("The cell after the 42nd was taken for a label.")
# Translators: "It" is a pasted board.
_TURNED_OVER = Message("It was upside down, and has been turned over.")
# Translators: "Its" is a pasted board's.
_TOP_FIRST = Message("Its first row was taken as the top.")

_SIDE = r"\b(red|yellow|[ryxo12])\b"
_TO_MOVE = re.compile(
    rf"{_SIDE}(?: to (?:move|play)|['’]s (?:turn|move))|(?:turn|to move|next): {_SIDE}"
)


def read(grid: Grid) -> Reading:
    """Return the most usual legal reading of a board, with a note on what was assumed."""
    symbols = [symbol for line in grid.cells for symbol in line]
    _check_minus_one(symbols)
    colours = _colours(set(symbols))
    usual, flipped = (_discs(grid, colours, is_flipped) for is_flipped in (False, True))
    boards = [discs for discs in (usual, flipped) if not discs.floating] or [usual]
    if grid.arrangement is not Arrangement.ROWS:
        del boards[1:]
    errors, starters = [], _starters(usual, grid.caption)
    for first in starters:
        for discs in boards:
            try:
                game = find_game(discs, first)
            except ImpossibleBoard as error:
                errors.append(error)
                continue
            notes = [MADE_UP] * bool(game.moves) + [SWAPPED] * (first is Colour.YELLOW)
            if grid.caption and len(starters) > 1 and first is Colour.RED:
                notes.append(_RED_BEGAN)
            if grid.has_label:
                notes.append(_LABELLED)
            if discs != usual:
                notes.append(_TURNED_OVER)
            elif game.moves and len(boards) > 1:
                notes.append(_TOP_FIRST)
            return Reading(set_up(game), tuple(notes), is_swapped=first is Colour.YELLOW)
    raise errors[0]


def set_up(game: Game) -> Study:
    return Study((game.moves,), start=len(game.moves))


def _check_minus_one(symbols: Sequence[str]) -> None:
    """Refuse a board on which there are as many 0s as 1s, and -1 cannot be a side."""
    zeros, ones, minus_ones = (symbols.count(each) for each in ("0", "1", "-1"))
    if zeros + ones + minus_ones == CELLS and abs(zeros - ones) <= 1 < abs(minus_ones - ones):
        raise NotationError(
            # Translators: "its" is a pasted board's, and pgx is the name of a program.
            _("its free cells are -1 and its discs 0 and 1, as in pgx: add 1 to every cell")
        )


def _colours(symbols: set[str]) -> dict[str, Colour]:
    free = next((symbol for symbol in FREE if symbol in symbols), None)
    discs = sorted(symbols - {free})
    colours = {s: Colour.RED if s in RED else Colour.YELLOW for s in discs if s in RED + YELLOW}
    if len(set(colours.values())) < len(discs):
        listed = " ".join(sorted(symbols))
        raise NotationError(
            _("the board's symbols ({symbols}) are not two sides and a free cell", symbols=listed)
        )
    return colours


def _discs(grid: Grid, colours: dict[str, Colour], is_flipped: bool) -> Discs:
    """Return the discs, with rows read from the top and columns from the bottom unless flipped."""
    bits = dict.fromkeys(Colour, 0)
    for outer, line in enumerate(grid.cells):
        for inner, symbol in enumerate(line):
            in_columns = grid.arrangement is Arrangement.COLUMNS
            column, row = (outer, inner) if in_columns else (inner, HEIGHT - 1 - outer)
            if symbol in colours:
                bits[colours[symbol]] |= Cell(column, HEIGHT - 1 - row if is_flipped else row).bit
    return Discs(*bits.values())


def _starters(discs: Discs, caption: str) -> Sequence[Colour]:
    """Who may have begun, the likelier first."""
    lead = discs.red.bit_count() - discs.yellow.bit_count()
    if said := _TO_MOVE.search(caption.lower()):
        mover = Colour.RED if (said[1] or said[2])[0] in RED else Colour.YELLOW
        return [mover.other if lead % 2 else mover]
    return [Colour.YELLOW if lead < 0 else Colour.RED] if lead else list(Colour)
