"""A game as a picture that needs no stylesheet, for notebooks."""

from connect4.rules import COLUMNS, HEIGHT, WIDTH, Cell, Colour, Game

SIZE = 40  # of a cell
_FILLS = {None: "#e3e9f7", Colour.RED: "#e5372f", Colour.YELLOW: "#ffc81f"}
# As in the game, the colours also differ by the shape on a disc.
_SHAPES = {
    Colour.RED: '<circle cx="{x}" cy="{y}" r="8" stroke="#9c1712"/>',
    Colour.YELLOW: '<path d="M{x} {y}m0-9l9 9-9 9-9-9z" stroke="#a86f00"/>',
}


def picture(game: Game) -> str:
    """Return the game as SVG, with the last disc ringed, any four marked, and columns from 1."""
    width, height = WIDTH * SIZE, HEIGHT * SIZE + SIZE // 2
    parts = [
        f"<title>Connect Four: {game if game.moves else 'the empty board'}</title>",
        f'<rect width="{width}" height="{height}" rx="12" fill="#2559d6"/>',
    ]
    for cell in (Cell(column, row) for column in COLUMNS for row in range(HEIGHT)):
        (x, y), colour = _centre(cell), game.position.colour_at(cell)
        ring = ' stroke="white"' * (cell == game.last_cell)
        parts.append(f'<circle cx="{x}" cy="{y}" r="16" fill="{_FILLS[colour]}"{ring}/>')
        if colour:
            parts.append(_SHAPES[colour].format(x=x, y=y))
    for line in game.winning_lines:
        (x1, y1), (x2, y2) = _centre(line[0]), _centre(line[-1])
        parts.append(f'<path d="M{x1} {y1}L{x2} {y2}" stroke="white" stroke-width="5"/>')
    for column in COLUMNS:
        x, _ = _centre(Cell(column, 0))
        parts.append(f'<text x="{x}" y="{height - 7}" fill="white">{column + 1}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke-width="2.5" stroke-linecap="round" '
        f'font-family="sans-serif" font-size="13" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _centre(cell: Cell) -> tuple[int, int]:
    return cell.column * SIZE + SIZE // 2, (HEIGHT - cell.row) * SIZE - SIZE // 2
