"""Two pictures of a search's tree: its top levels from afar, and one open branch close up.

In both, moves run from left to right in the order in which the search tries them.
"""

from collections import defaultdict
from typing import NamedTuple

from connect4 import english
from connect4.engine.tree import LEVELS, Node
from connect4.features.explainer import values
from connect4.features.explainer.tree import narration
from connect4.features.explainer.tree.state import NodeStage, Path, SearchCursor
from connect4.rules import WIDTH, Colour, Position

MAP_WIDTH, MAP_HEIGHT = 700, 170
FAN_HEIGHT = 30


class NodeButton(NamedTuple):
    """A position in the close-up, with the line that leads down to it."""

    path: Path
    text: str
    name: str  # for a screen reader
    stage: NodeStage
    rises: bool = False  # its value is the one that its parent takes
    line: str = ""  # an SVG path


class TreeRow(NamedTuple):
    colour: Colour
    caption: str
    nodes: list[NodeButton]


def top(cursor: SearchCursor) -> NodeButton:
    stage, text, name = _describe(cursor, (), cursor.root)
    return NodeButton((), text, f"Top, {name}", stage)


def rows(cursor: SearchCursor) -> list[TreeRow]:
    """The moves from each position on the way to the open one, and from that one."""
    found, slot = [], WIDTH // 2
    for ply in range(len(cursor.path) + 1):
        above = cursor.path[:ply]
        if not cursor.children(above):
            break
        colour = cursor.game_at(above).to_move
        caption = f"{colour.title()} takes the {narration.aim(ply)}"
        found.append(TreeRow(colour, caption, _nodes(cursor, above, slot)))
        if ply < len(cursor.path):
            slot = cursor.moves(above).index(cursor.path[ply])
    return found


def overview(cursor: SearchCursor) -> dict[str, str]:
    """SVG paths: the branches at each stage, the open "open-path", and a dot for each disc."""
    strokes: defaultdict[str, list[str]] = defaultdict(list)
    levels = min(cursor.search.depth, LEVELS)
    drop = (MAP_HEIGHT - 12) / levels

    def draw(path: Path, position: Position, node: Node | None, left: float, width: float) -> None:
        """Draw the branches below a position, sharing its strip of the map among its moves."""
        ply, share = len(path), width / WIDTH
        start = (left + width / 2, 2 + ply * drop)
        children = node.children if node else ()
        for place, column in enumerate(cursor.moves_in(position, ply)):
            child = children[place] if place < len(children) else None
            below, strip = (*path, column), left + place * share
            stage = cursor.stage(below, child is not None)
            end = (strip + share / 2, start[1] + drop)
            is_open = below == cursor.path[: len(below)]
            strokes["open-path" if is_open else stage].append(_curve(start, end))
            if stage in (NodeStage.DONE, NodeStage.STARTED) and len(below) < LEVELS:
                strokes[position.to_move].append(_dot(*end, radius=9 / len(below) - 0.5))
            if len(below) < levels:
                draw(below, position.play(column), child, strip, share)

    draw((), cursor.search.game.position, cursor.root, 0, MAP_WIDTH)
    return {name: "".join(strokes[name]) for name in (*NodeStage, "open-path", *Colour)}


def overview_caption(cursor: SearchCursor) -> str:
    depth = cursor.search.depth
    shown = "The whole tree" if depth <= LEVELS else f"The top {LEVELS} of {depth} levels"
    visited = english.count(cursor.root.visited, "position")
    if _has_cut(cursor, (), min(depth, LEVELS)):
        cuts = "Dotted branches were cut."
    else:
        cuts = "None of these branches was cut."
    searcher = cursor.search.game.to_move.title()
    return f"{shown}, from afar. The search visited {visited}. {cuts} Values are for {searcher}."


def _has_cut(cursor: SearchCursor, path: Path, levels: int) -> bool:
    below = (_has_cut(cursor, (*path, column), levels - 1) for column in cursor.children(path))
    return levels > 0 and (bool(cursor.cut_moves(path)) or any(below))


def _nodes(cursor: SearchCursor, above: Path, slot: int) -> list[NodeButton]:
    children, best_move = cursor.children(above), cursor.best_move(above)
    nodes = []
    for place, column in enumerate(cursor.moves(above)):
        path, node = (*above, column), children.get(column)
        stage, text, name = _describe(cursor, path, node)
        rises = column == best_move
        line = _curve((_slot_x(slot), 0), (_slot_x(place), FAN_HEIGHT))
        name = f"Move {column + 1}, {name}" + (f", {narration.aim(len(above))}" if rises else "")
        nodes.append(NodeButton(path, text, name, stage, rises, line))
    return nodes


def _describe(cursor: SearchCursor, path: Path, node: Node | None) -> tuple[NodeStage, str, str]:
    """A position's stage, and its value as it is shown and as it is read out."""
    stage = cursor.stage(path, node is not None)
    if stage is NodeStage.CUT:
        return stage, "cut", "cut"
    if stage is NodeStage.DONE and node:
        return stage, values.brief(node), values.worth(node)
    if stage is NodeStage.STARTED and (best_move := cursor.best_move(path)) is not None:
        best = cursor.children(path)[best_move].value
        return stage, f"{values.plain(best)}?", f"{values.noun(best)} so far"
    return stage, "?", "no value yet"


def _slot_x(slot: int) -> float:
    return (slot + 0.5) * MAP_WIDTH / WIDTH


def _curve(start: tuple[float, float], end: tuple[float, float]) -> str:
    (x1, y1), (x2, y2) = start, end
    middle = (y1 + y2) / 2
    return f"M{x1:.1f} {y1:.1f}C{x1:.1f} {middle:.1f} {x2:.1f} {middle:.1f} {x2:.1f} {y2:.1f}"


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"
