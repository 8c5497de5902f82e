"""A position as an image, to paste or to save."""

from connect4.rules import Game
from connect4.ui.board import artwork, marking
from connect4.ui.board.geometry import FACE_TOP, HEIGHT, WIDTH
from connect4.ui.browser.elements import Canvas

SCALE = 2


def draw(game: Game) -> Canvas:
    """Draw the board on white, whatever the theme, as the picture will be seen elsewhere."""
    canvas, context = artwork.blank_canvas(WIDTH, HEIGHT - FACE_TOP, SCALE)
    context.translate(0, -FACE_TOP)
    context.fillStyle = "white"
    context.fillRect(0, 0, WIDTH, HEIGHT)
    art = artwork.Artwork(SCALE)
    for layer in art.resting_discs(game.position), art.face:
        context.drawImage(layer, 0, 0, WIDTH, HEIGHT)
    context.lineCap = "round"
    for line in game.winning_lines:
        marking.line(context, line)
    return canvas
