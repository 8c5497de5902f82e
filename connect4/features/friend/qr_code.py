"""A link as a QR code, for a friend's camera."""

from qrcodegen import QrCode

MARGIN = 4  # the blank border that scanners need, in modules


def draw(link: str) -> tuple[str, str]:
    """Return the `viewBox` of an SVG picture, and the path of its dark modules."""
    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    along, side = range(code.get_size()), code.get_size() + 2 * MARGIN
    path = "".join(f"M{x} {y}h1v1h-1z" for y in along for x in along if code.get_module(x, y))
    return f"{-MARGIN} {-MARGIN} {side} {side}", path
