"""Draws boards for the pages, as SVG. Moves are replayed through the rules, so each is legal."""

from markupsafe import Markup

from connect4.language import _
from connect4.rules import COLUMNS, HEIGHT, Cell, Colour, notation
from connect4.ui.board import geometry, small
from connect4.ui.board.scene import Scene

_SHAPES = {
    Colour.RED: '<circle class="shape" cx="{x:g}" cy="{y:g}" r="12"/>',
    Colour.YELLOW: '<path class="shape" d="M{x:g} {y:g}m0-14l14 14-14 14-14-14z"/>',
}


def board(moves: str, *, threats: str = "", rows: int = HEIGHT) -> Markup:
    """Return an SVG of the board's lowest `rows`, with any winning line lit.

    `threats` names a colour whose winning cells are marked.
    """
    game = notation.from_digits(moves)
    position = game.position
    if any(position.height(column) > rows for column in COLUMNS):
        raise ValueError(f"{moves} does not fit in {rows} rows")
    marked = position.threats(Colour(threats)) if threats else 0
    top = geometry.FACE_TOP + (HEIGHT - rows) * geometry.CELL
    width, height = geometry.WIDTH, geometry.HEIGHT - top

    parts = [f'<rect class="face" y="{top}" width="{width}" height="{height}" rx="18"/>']
    for cell in (Cell(column, row) for column in COLUMNS for row in range(rows)):
        x, y = geometry.centre(cell)
        colour = position.colour_at(cell)
        disc = f'<circle cx="{x:g}" cy="{y:g}" r="{geometry.HOLE_RADIUS}"/>'
        if colour:
            parts.append(f'<g class="{colour}">{disc}{_SHAPES[colour].format(x=x, y=y)}</g>')
        elif marked & cell.bit:
            mark = f'<text x="{x:g}" y="{y:g}">!</text>'
            parts.append(f'<g class="threat {threats}">{disc}{mark}</g>')
        else:
            parts.append(f'<g class="hole">{disc}</g>')
    for line in game.winning_lines:
        (x1, y1), (x2, y2) = geometry.centre(line[0]), geometry.centre(line[-1])
        parts.append(f'<path class="line" d="M{x1:g} {y1:g}L{x2:g} {y2:g}"/>')
    for column in COLUMNS:
        x, y = geometry.column_x(column), geometry.NUMBERS_Y
        parts.append(f'<text class="number" x="{x:g}" y="{y:g}">{column + 1}</text>')

    scene = Scene(game)
    stacks = [scene.describe(column) for column in COLUMNS if position.height(column)]
    label = ". ".join([_("A board"), *stacks]) if stacks else _("An empty board")
    start = Markup('<svg class="diagram" role="img" aria-label="{}." viewBox="0 {} {} {}">')
    return start.format(label, top, width, height) + Markup("".join(parts) + "</svg>")


def disc_points(moves: str, colour: str) -> str:
    """Return one side's discs, for the `small_board` macro."""
    return small.discs(notation.from_digits(moves), Colour(colour))
