"""The verdicts on a study's moves, as an immutable tree.

Adding a verdict copies only the way to its move, and shares the rest with the tree before. So
neither adding one nor finding what was added takes longer in a larger study.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from connect4.features.analysis.tasks import Judged
from connect4.rules import Column
from connect4.rules.study import Line


@dataclass(frozen=True, slots=True)
class VerdictTree:
    own: Judged | None = None  # on the move that leads here
    onward: Mapping[Column, VerdictTree] = field(default_factory=dict)

    def get(self, move: Line) -> Judged | None:
        tree = self
        for column in move:
            tree = tree.onward.get(column, NO_VERDICTS)
        return tree.own

    def add(self, judged: Judged, depth: int = 0) -> VerdictTree:
        if depth == len(judged.move):
            return VerdictTree(judged, self.onward)
        column = judged.move[depth]
        branch = self.onward.get(column, NO_VERDICTS).add(judged, depth + 1)
        return VerdictTree(self.own, {**self.onward, column: branch})

    def since(self, earlier: VerdictTree) -> Iterator[Judged]:
        """Yield the verdicts that were added after `earlier`."""
        if self is not earlier:
            if self.own and self.own is not earlier.own:
                yield self.own
            for column, branch in self.onward.items():
                yield from branch.since(earlier.onward.get(column, NO_VERDICTS))

    def first_unjudged(self, line: Line, start: int) -> int | None:
        """Return the index of the line's first move from `start` on that has no verdict, if any."""
        tree = self
        for index, column in enumerate(line):
            tree = tree.onward.get(column, NO_VERDICTS)
            if index >= start and tree.own is None:
                return index
        return None


NO_VERDICTS = VerdictTree()
