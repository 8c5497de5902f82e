"""A place in the tree of a search, and a moment in its course.

The search has already finished. Stepping through it only uncovers its tree in the order in which
it was made: down into a position, through its moves one by one, and up again with a value.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from connect4.engine.tree import Node
from connect4.features.explainer.tasks import RunSearch, Unfold
from connect4.rules import Column, Game, Position

Path: TypeAlias = tuple[Column, ...]  # moves from the root


class Phase(Enum):
    FINISHED = auto()  # not stepping: the whole search is shown
    ENTERING = auto()
    LEAVING = auto()


class NodeStage(StrEnum):
    """How far the search is with one position."""

    WAITING = "waiting"
    STARTED = "started"
    DONE = "done"
    CUT = "cut"


class Guarantee(NamedTuple):
    """A move, found earlier, by which one side is already sure of a value."""

    path: Path
    value: int


@dataclass(frozen=True, slots=True)
class SearchCursor:
    search: RunSearch
    root: Node
    path: Path = ()
    phase: Phase = Phase.FINISHED
    chosen: tuple[Column, ...] = ()  # of the root's best moves, those that the AI may play

    def game_at(self, path: Path) -> Game:
        return Game(self.search.game.moves + path)

    def moves(self, path: Path) -> tuple[Column, ...]:
        """The moves at `path` in the order of the search, cut or not. A leaf has none."""
        return self.moves_in(self.game_at(path).position, len(path))

    def moves_in(self, position: Position, ply: int) -> tuple[Column, ...]:
        if ply == self.search.depth or position.is_won:
            return ()
        return tuple(filter(position.is_open, self.search.options.order))

    def node(self, path: Path) -> Node | None:
        """Return the node at `path`, or None if the search never came there."""
        return self.children(path[:-1]).get(path[-1]) if path else self.root

    def children(self, path: Path) -> dict[Column, Node]:
        """The moves that were searched, in order."""
        node = self.node(path)
        return dict(zip(self.moves(path), node.children, strict=False)) if node else {}

    def cut_moves(self, path: Path) -> tuple[Column, ...]:
        searched = len(self.children(path))
        return self.moves(path)[searched:] if searched else ()

    def stage(self, path: Path, searched: bool) -> NodeStage:
        """Return how far the search is with `path`. `searched` says whether it ever gets there."""
        if self._is_past(path):
            return NodeStage.DONE if searched else NodeStage.CUT
        return NodeStage.STARTED if path == self.path[: len(path)] else NodeStage.WAITING

    def best_move(self, path: Path) -> Column | None:
        """The move whose value `path` takes, of those that the search has finished so far."""
        done = {c: node for c, node in self.children(path).items() if self._is_past((*path, c))}
        sign = -1 if len(path) % 2 else 1
        # Of the root's ties it is one that was chosen, and of those the one that is open.
        chosen, opened = ((), ()) if path else (self.chosen, self.path[:1])

        def preference(column: Column) -> tuple[int, bool, bool, bool]:
            return sign * done[column].value, done[column].exact, column in chosen, column in opened

        return max(done, key=preference, default=None)

    def guarantee(self, path: Path) -> Guarantee:
        """The reason for a cut at `path`: the best that the other side had found above it."""
        options = []
        for ply in range((len(path) + 1) % 2, len(path), 2):
            for column, node in self.children(path[:ply]).items():
                if column == path[ply]:
                    break
                options.append(Guarantee((*path[:ply], column), node.value))
        if len(path) % 2 == 0:
            return min(options, key=lambda option: option.value)
        # The root's alpha is one below its best value: see `Search.column_values`.
        return max(options, key=lambda option: option.value - (len(option.path) == 1))

    @property
    def task(self) -> Unfold | None:
        node = self.node(self.path)
        if node and node.is_folded:
            return Unfold(self.search, self.path, node.alpha, node.beta)
        return None

    def receive(self, node: Node) -> SearchCursor:
        """Put the unfolded node in the place of the folded one."""
        for ply in reversed(range(len(self.path))):
            above = self.path[:ply]
            parent, children = self.node(above), self.children(above) | {self.path[ply]: node}
            assert parent
            node = replace(parent, children=tuple(children.values()))
        return replace(self, root=node)

    def open(self, path: Path) -> SearchCursor:
        """Open a position. While stepping, jump to the moment at which the search leaves it."""
        return replace(self, path=path) if self.phase is Phase.FINISHED else self._leave(path)

    def forward(self) -> SearchCursor:
        """Take one step on. From the finished search, go to its beginning."""
        if self.phase is Phase.FINISHED:
            return self._enter(())
        if self.phase is Phase.ENTERING:
            first = next(iter(self.children(self.path)), None)
            return self if first is None else self._enter((*self.path, first))
        if not self.path:
            return self
        later = self._siblings()[1]
        return self._enter(later[0]) if later else self._leave(self.path[:-1])

    def back(self) -> SearchCursor:
        if self.phase is Phase.FINISHED or self.task:
            return self
        if self.phase is Phase.LEAVING and (children := self.children(self.path)):
            return self._leave((*self.path, list(children)[-1]))
        if not self.path:
            return self
        earlier = self._siblings()[0]
        return self._leave(earlier[-1]) if earlier else self._enter(self.path[:-1])

    def finish_branch(self) -> SearchCursor:
        """Go on to the moment at which the nearest unfinished position gets its value."""
        if self.phase is Phase.FINISHED:
            return self
        return self._leave(self.path if self.phase is Phase.ENTERING else self.path[:-1])

    def finish(self) -> SearchCursor:
        return replace(self, phase=Phase.FINISHED)

    def _enter(self, path: Path) -> SearchCursor:
        """Step into a position. A leaf is entered and left in the same step."""
        return replace(self, path=path, phase=Phase.ENTERING if self.moves(path) else Phase.LEAVING)

    def _leave(self, path: Path) -> SearchCursor:
        return replace(self, path=path, phase=Phase.LEAVING)

    def _siblings(self) -> tuple[list[Path], list[Path]]:
        """The searched positions beside this one: those before it, and those after."""
        above, here = self.path[:-1], self._rank(self.path)
        paths = [(*above, column) for column in self.children(above)]
        before = [path for path in paths if self._rank(path) < here]
        return before, [path for path in paths if self._rank(path) > here]

    def _is_past(self, path: Path) -> bool:
        if self.phase is Phase.FINISHED:
            return True
        if path[: len(self.path)] == self.path:
            return self.phase is Phase.LEAVING
        return path != self.path[: len(path)] and self._rank(path) < self._rank(self.path)

    def _rank(self, path: Path) -> list[int]:
        return [self.search.options.order.index(column) for column in path]
