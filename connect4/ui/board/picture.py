"""A position as an image, to paste or to save."""

from connect4.rules import Colour, Game
from connect4.rules.bitboard import cells
from connect4.ui.board import artwork, geometry, marking
from connect4.ui.board.geometry import FACE_TOP, HEIGHT, WIDTH
from connect4.ui.browser.elements import Canvas

SCALE = 2


def draw(game: Game) -> Canvas:
    """Draw the board on white, whatever the theme, as the picture will be seen elsewhere."""
    canvas, context = artwork.blank_canvas(WIDTH, HEIGHT - FACE_TOP, SCALE)
    context.translate(0, -FACE_TOP)
    context.fillStyle = "white"
    context.fillRect(0, 0, WIDTH, HEIGHT)
    for colour in Colour:
        disc = artwork.disc(colour, SCALE)
        for cell in cells(game.position.discs_of(colour)):
            artwork.stamp(context, disc, *geometry.centre(cell))
    context.drawImage(artwork.face(SCALE), 0, 0, WIDTH, HEIGHT)
    context.lineCap = "round"
    for line in game.winning_lines:
        marking.line(context, line)
    return canvas
