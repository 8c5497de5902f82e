"""A link as a QR code, for another device's camera."""

from qrcodegen import QrCode

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element

MARGIN = 4  # the blank border that scanners need, in modules


def show(root: Element, link: str) -> None:
    """Draw the link in the `qr_code` macro of pages/_parts.html that is within `root`."""
    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    along, side = range(code.get_size()), code.get_size() + 2 * MARGIN
    path = "".join(f"M{x} {y}h1v1h-1z" for y in along for x in along if code.get_module(x, y))
    dom.find(root, ".qr-code").setAttribute("viewBox", f"{-MARGIN} {-MARGIN} {side} {side}")
    dom.find(root, ".qr-code path").setAttribute("d", path)
