"""The tree that a search walked, rebuilt from its trace."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import reduce

from connect4.engine import evaluation
from connect4.engine.pausable import Pausable
from connect4.engine.search import INFINITY, ColumnValue, Options, Search, Visit
from connect4.rules import Column, Position

LEVELS = 3  # kept below the top of a tree, so that it has at most 400 nodes at any depth


@dataclass(frozen=True, slots=True)
class Node:
    value: int
    exact: bool  # if not, pruning left only a bound
    alpha: int  # the bounds that the position was entered with
    beta: int
    visited: int  # this position and all below it
    children: tuple[Node, ...] = ()  # in the order tried; moves that were cut have none

    @property
    def is_folded(self) -> bool:
        """Whether the search went deeper here than the tree was kept."""
        return self.visited > 1 and not self.children


class Recorder:
    """A `trace` for a search. It keeps `LEVELS` levels below the node at ply `top`."""

    def __init__(self, top: int = 0) -> None:
        self._last_kept = top + LEVELS
        self._awaiting_parent: defaultdict[int, list[Node]] = defaultdict(list)  # by ply

    def __call__(self, visit: Visit) -> None:
        position, ply, value, alpha, beta = visit
        children = self._awaiting_parent.pop(ply + 1, None)
        if children is None:
            node = Node(value, True, alpha, beta, 1)
        else:
            # Outside the bounds a value is still exact if no move below it was cut.
            exact = alpha < value < beta or (
                len(children) == position.playable.bit_count()
                and any(child.exact and child.value == value for child in children)
            )
            visited = 1 + sum(child.visited for child in children)
            kept = tuple(children) if ply < self._last_kept else ()
            node = Node(value, exact, alpha, beta, visited, kept)
        self._awaiting_parent[ply].append(node)

    def node_at(self, ply: int) -> Node:
        return self._awaiting_parent[ply][-1]

    def root(self, position: Position, values: tuple[ColumnValue, ...]) -> Node:
        """The finished tree. A search reports every position but its root."""
        self(Visit(position, 0, max(each.value for each in values), -INFINITY, INFINITY))
        return self.node_at(0)


def unfold(
    root: Position, depth: int, options: Options, path: tuple[Column, ...], alpha: int, beta: int
) -> Pausable[Node]:
    """Return the node at `path`, by searching it again with the bounds that it first had."""
    position = reduce(Position.play, path, root)
    recorder = Recorder(top=len(path))
    tally = evaluation.tally_of(position, root.to_move)
    search = Search(root, depth, options, recorder)
    yield from search.minimax(position, tally, len(path), alpha, beta)
    return recorder.node_at(len(path))
