"""A search's values in words. They are always for the side to move at the top of its tree."""

from connect4.engine.search import WIN
from connect4.engine.tree import Node
from connect4.rules import CELLS
from connect4.ui.board.scene import Label, Tone


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{value:,}" if value > 0 else number(value)


def tone(value: int) -> Tone:
    if abs(value) < WIN - CELLS:
        return Tone.PLAIN
    return Tone.WIN if value > 0 else Tone.LOSS


def plain(value: int) -> str:
    """Word a value, as in "−3", or "win in 2", which counts the winner's own discs."""
    if tone(value) is Tone.PLAIN:
        return number(value)
    return f"{tone(value)} in {(WIN - abs(value) + 1) // 2}"


def noun(value: int) -> str:
    """Word a value so that it can stand in a sentence, as in "a win in 2"."""
    return plain(value) if tone(value) is Tone.PLAIN else f"a {plain(value)}"


def worth(node: Node) -> str:
    """Word a node's value or bound, as in "5", "at most 3" and "at least a win in 2"."""
    return _bound(node, "at most ", "at least ") + noun(node.value)


def label(node: Node, *, is_best: bool) -> Label:
    """Return what stands over a column of the top position, whose bounds are all upper ones."""
    shade = tone(node.value)
    if shade is Tone.WIN and not node.exact:
        return Label("worse")  # it was cut short as no better than that win, and may even lose
    if shade is Tone.PLAIN:
        return Label(_bound(node, "at most\n", "at least\n") + plain(node.value), shade, is_best)
    return Label(brief(node), shade, is_best)


def brief(node: Node) -> str:
    return _bound(node, "≤ ", "≥ ") + plain(node.value)


def _bound(node: Node, upper: str, lower: str) -> str:
    if node.exact:
        return ""
    return upper if node.value <= node.alpha else lower
