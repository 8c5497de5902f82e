"""What the explainer's tracing hook and switches cost the game's AI.

    python -m benchmarks.tracing

The search is timed against a copy of its own source with those branches taken out. The two take
turns on each position, and the least CPU time of each counts, which sheds most of the noise.
The exit status is 1 if the target is missed.
"""

import ast
import inspect
import sys
import time
from random import Random
from typing import Any

from connect4.engine import search
from connect4.engine.pausable import run_to_end
from connect4.players.registry import EXPERT
from connect4.rules import Game, Position

TARGET = 0.05
POSITIONS = 30
ROUNDS = 9
DEPTH = EXPERT.search_depth

AS_THE_GAME_PLAYS = {
    "self.trace": "False",
    "self.options.prune": "True",
    "self.options.order": "CENTRE_FIRST",
    "self.options.weights": "DEFAULT_WEIGHTS",
}


class _Hardwire(ast.NodeTransformer):
    """Puts a constant in the place of each switch. Python's compiler drops the dead branches."""

    def __init__(self) -> None:
        self.replaced: set[str] = set()

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        name = ast.unparse(node)
        if name not in AS_THE_GAME_PLAYS or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        self.replaced.add(name)
        return ast.parse(AS_THE_GAME_PLAYS[name], mode="eval").body

    def visit_If(self, node: ast.If) -> ast.AST | None:
        self.generic_visit(node)
        return None if ast.unparse(node.test) == "False" else node


def bare_search() -> type[search.Search]:
    hardwire = _Hardwire()
    definition = hardwire.visit(ast.parse(inspect.getsource(search.Search)))
    if missing := AS_THE_GAME_PLAYS.keys() - hardwire.replaced:
        raise LookupError(f"the search no longer reads {', '.join(sorted(missing))}")
    names: dict[str, Any] = dict(vars(search))
    exec(compile(ast.fix_missing_locations(definition), "<bare search>", "exec"), names)
    bare: type[search.Search] = names["Search"]
    return bare


def positions() -> list[Position]:
    rng = Random(1)
    found: list[Position] = []
    while len(found) < POSITIONS:
        game, discs = Game(), rng.randrange(20)
        while not game.outcome and len(game.moves) < discs:
            game = game.play(rng.choice(game.position.open_columns))
        if not game.outcome:
            found.append(game.position)
    return found


def seconds(kind: type[search.Search], position: Position) -> float:
    start = time.process_time()
    run_to_end(kind(position, DEPTH).column_values())
    return time.process_time() - start


def main() -> int:
    real, bare = search.Search, bare_search()
    totals: dict[type[search.Search], float] = {real: 0, bare: 0}
    for position in positions():
        times: dict[type[search.Search], list[float]] = {real: [], bare: []}
        for turn in range(ROUNDS):
            for kind in reversed(times) if turn % 2 else times:
                times[kind].append(seconds(kind, position))
        for kind in totals:
            totals[kind] += min(times[kind])
    cost = totals[real] / totals[bare] - 1
    print(f"{POSITIONS} positions at depth {DEPTH}, the best of {ROUNDS} runs each")
    print(f"as shipped                     {totals[real]:.3f} s")
    print(f"without tracing and switches   {totals[bare]:.3f} s")
    print(f"cost                           {cost:+.1%} (target: under {TARGET:.0%})")
    return 0 if cost < TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
