"""What a board's canvas shows, and when it is drawn."""

from connect4.ui.board import geometry

COUNT_FRAMES = """
    window.frames_asked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames_asked++, ask(draw));
"""
# Resolves when the page has asked for no frame during ten of the display's.
SETTLED = """async () => {
    for (let quiet = 0, seen = -1; quiet < 10; seen = frames_asked) {
        await new Promise(requestAnimationFrame);
        quiet = --frames_asked === seen ? quiet + 1 : 0;
    }
    return frames_asked;
}"""
_PIXELS = """(canvas, points) => points.map(([x, y]) =>
    [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data])"""


def pixels(visitor, points):
    """Red, green, blue and opacity at each point, in the board's units."""
    shares = [[x / geometry.WIDTH, y / geometry.HEIGHT] for x, y in points]
    return visitor.page.locator("#board canvas").evaluate(_PIXELS, shares)
