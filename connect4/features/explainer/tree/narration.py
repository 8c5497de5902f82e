"""What is happening at one position of the tree, in words."""

from connect4 import english, words
from connect4.engine.tree import Node
from connect4.features.explainer import values
from connect4.features.explainer.tree.state import Path, Phase, SearchCursor
from connect4.rules import COLUMNS, Colour
from connect4.ui.board.scene import Scene


def heading(cursor: SearchCursor) -> str:
    if not cursor.path:
        return "The position on the board"
    return f"After {_line(cursor, cursor.path)}"


def board(cursor: SearchCursor) -> str:
    """The text form of the open position."""
    scene = Scene(cursor.game_at(cursor.path))
    stacks = [scene.describe(column) for column in COLUMNS if scene.game.position.height(column)]
    return ". ".join(["Its board", *stacks]) if stacks else "An empty board"


def story(cursor: SearchCursor) -> str:
    path, node = cursor.path, cursor.node(cursor.path)
    if node is None:
        return f"The search never came here. One level up: {cut(cursor, path[:-1])}"
    if not cursor.moves(path):
        return _leaf(cursor, node)
    mover = _mover(cursor, path).title()
    if cursor.phase is Phase.ENTERING:
        first = cursor.moves(path)[0] + 1
        return f"{mover} is to move, and wants the {aim(len(path))} value. Column {first} is first."
    if node.is_folded:
        return "Opening…"
    if cursor.cut_moves(path):
        return f"{cut(cursor, path)} What rises is “{values.worth(node)}”."
    column = cursor.best_move(path)
    assert column is not None
    choice = f"{mover} takes the {aim(len(path))} value: {values.worth(node)}, from column"
    ending = "It rises to the position above." if path else "The search is over."
    return f"{choice} {column + 1}. {ending}"


def cut(cursor: SearchCursor, path: Path) -> str:
    """Why some moves at `path` were not searched."""
    column, found = list(cursor.children(path).items())[-1]
    mover, guarantee, skipped = _mover(cursor, path), cursor.guarantee(path), cursor.cut_moves(path)
    limit = "down to" if len(path) % 2 else "up to"
    return (
        f"With column {column + 1}, {mover.title()} can force the value {limit} "
        f"{values.noun(found.value)}. {mover.other.title()} is already sure of "
        f"{values.noun(guarantee.value)} elsewhere (after {_line(cursor, guarantee.path)}), "
        f"so has no reason to come this way. {english.columns(skipped, 'and').capitalize()} "
        f"cannot change that, and {'are' if len(skipped) > 1 else 'is'} cut."
    )


def aim(ply: int) -> str:
    return "lowest" if ply % 2 else "highest"


def _leaf(cursor: SearchCursor, node: Node) -> str:
    game, searcher = cursor.game_at(cursor.path), cursor.search.game.to_move.title()
    if game.outcome:
        return f"{words.state(game)} For {searcher}, that is worth {values.noun(node.value)}."
    return (
        f"The search looks no further. The board scores {values.noun(node.value)} for {searcher}."
    )


def _mover(cursor: SearchCursor, path: Path) -> Colour:
    return Colour.of_move(len(cursor.search.game.moves) + len(path))


def _line(cursor: SearchCursor, path: Path) -> str:
    """Name the moves of a path, as in "Red 4, Yellow 3"."""
    return ", ".join(f"{_mover(cursor, path[:n]).title()} {c + 1}" for n, c in enumerate(path))
