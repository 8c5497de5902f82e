"""What the explainer asks of the engine: the game's own search, watched as it runs."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.engine import tree
from connect4.engine.search import DEFAULT_OPTIONS, SLICE, Options, Search, best_columns
from connect4.engine.tree import Node
from connect4.rules import Column, Game
from connect4.worker.protocol import Task, Tools

REPORT_EVERY = 4 * SLICE  # positions


@dataclass(frozen=True, slots=True)
class Visited:
    visited: int  # positions so far


@dataclass(frozen=True, slots=True)
class Searched:
    value: int
    best: tuple[Column, ...]  # the columns among which the AI would choose at random
    visited: int
    tree: Node | None = None  # its top levels, if the search was traced


@dataclass(frozen=True, slots=True)
class RunSearch(Task[Visited | Searched]):
    """Runs a search, and answers with a `Visited` now and then, and at last one `Searched`."""

    game: Game
    depth: int
    options: Options = DEFAULT_OPTIONS
    traced: bool = False

    def run(self, tools: Tools) -> Iterator[Visited | Searched | None]:
        position = self.game.position
        recorder = tree.Recorder() if self.traced else None
        search = Search(position, self.depth, self.options, recorder)
        work = search.column_values()
        try:
            while True:
                next(work)
                yield None if search.visited % REPORT_EVERY else Visited(search.visited)
        except StopIteration as stop:
            values = stop.value
        best = max(each.value for each in values)
        root = recorder.root(position, values) if recorder else None
        yield Searched(best, best_columns(position, values), search.visited, root)


@dataclass(frozen=True, slots=True)
class Unfold(Task[Node]):
    """The node at `path` in the tree of a search, with the levels below it."""

    search: RunSearch
    path: tuple[Column, ...]
    alpha: int  # as the folded node has them
    beta: int

    def run(self, tools: Tools) -> Iterator[Node | None]:
        search = self.search
        work = tree.unfold(
            search.game.position, search.depth, search.options, self.path, self.alpha, self.beta
        )
        yield (yield from work)
