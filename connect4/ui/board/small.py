"""A position for the boards that are drawn in SVG: the small ones, and the one before Python.

Each side's discs are the corners of a polyline, on which shapes.html puts a marker.
"""

from collections.abc import Iterable

from connect4.rules import Cell, Colour, Game
from connect4.rules.bitboard import cells
from connect4.ui.board import geometry
from connect4.ui.paint import Paint


def points(marked: Iterable[Cell]) -> str:
    """Return a polyline's points. The first has no marker, so it stands for no cell."""
    corners = _corners(marked)
    return f"0,0 {corners}" if corners else ""


def discs(game: Game, colour: Colour) -> str:
    return points(cells(game.position.discs_of(colour)))


def paint(holder: str, game: Game) -> Paint:
    """Show a game in an element that has the `small_board` macro of pages/_parts.html."""
    lit = "".join(f"M{_corners([line[0], line[-1]])}" for line in game.winning_lines)
    sides: Paint = {f"{holder} polyline.{c}": {"points": discs(game, c)} for c in Colour}
    return sides | {f"{holder} .line": {"d": lit}}


def _corners(marked: Iterable[Cell]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in map(geometry.centre, marked))
