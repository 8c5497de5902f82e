"""Fill up the collection of puzzles, connect4/data/puzzles.tsv, and tag and rate them all.

    python -m tools.make_puzzles

No puzzle is ever dropped, as people's progress is stored by its moves. New ones come from seeded
games between Medium and Hard, with a slip now and then, and each game gives at most one.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from tqdm import tqdm

from connect4.coach.puzzles import FILE, Entry, Goal, Puzzle, collection
from connect4.coach.themes import WAITING, Theme
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.players.registry import HARD, MEDIUM
from connect4.rules import Game, Position
from tools.environment import ROOT
from tools.puzzle_rules import entry_of, puzzles_at, theme_of

COLLECTION = ROOT / "connect4" / FILE
SEED = 5
TRAPS = (Theme.OPEN_THREE, Theme.DOUBLE_THREAT, Theme.STACKED, Theme.SEVEN, Theme.FORCING_RUN)
FEWEST = Counter(
    {(Goal.WIN, Theme.FOUR): 110}
    | {(Goal.WIN, theme): 200 for theme in TRAPS}
    | {(Goal.WAIT, theme): 300 for theme in WAITING}
    | {(Goal.SAVE, theme): 100 for theme in Theme if theme is not Theme.FOUR}
)
PLAYERS = (MEDIUM, HARD, HARD, HARD, HARD)
SLIPS = 0.15  # the share of moves that Medium makes in a player's place
OPENING = 4  # so many first moves are always Medium's, for variety
MOST_DISCS = 32  # on a fuller board there is too little to choose from


def play(rng: Random) -> Game:
    players, game = rng.choices(PLAYERS, k=2), Game()
    while not game.outcome and len(game.moves) < MOST_DISCS:
        slips = len(game.moves) < OPENING or rng.random() < SLIPS
        level = MEDIUM if slips else players[len(game.moves) % 2]
        game = game.play(run_to_end(level.decide(game.position, rng, lambda: 0.0)).column)
    return game


def puzzles_in(solver: Solver, game: Game) -> Iterator[Puzzle]:
    for count in range(OPENING, len(game.moves)):
        yield from puzzles_at(solver, game.upto(count))


def positions_along(puzzle: Puzzle) -> set[Position]:
    """Every position along the line, each standing for its mirror image too."""
    line = accumulate(puzzle.line, Position.play, initial=puzzle.game.position)
    return {min(position, position.mirrored()) for position in line}


def collect(
    solver: Solver, wanted: Counter[tuple[Goal, Theme]], seen: set[Position]
) -> Iterator[Puzzle]:
    rng = Random(SEED)
    while wanted.total():
        found = puzzles_in(solver, play(rng))
        fresh = {p: (p.goal, theme_of(p)) for p in found if seen.isdisjoint(positions_along(p))}
        puzzle = max(fresh, key=lambda p: (wanted[fresh[p]], rng.random()), default=None)
        if puzzle and wanted[fresh[puzzle]]:
            wanted[fresh[puzzle]] -= 1
            seen |= positions_along(puzzle)
            yield puzzle


def main() -> None:
    entries = [entry_of(entry.puzzle) for entry in collection().values()]
    wanted = FEWEST - Counter((entry.goal, entry.theme) for entry in entries)
    seen = {position for entry in entries for position in positions_along(entry.puzzle)}
    found = tqdm(collect(native_solver(), wanted, seen), total=wanted.total(), disable=None)
    entries = sorted([*entries, *map(entry_of, found)], key=lambda entry: entry.rating)
    rows = ("\t".join(map(str, row)) + "\n" for row in (Entry._fields, *entries))
    COLLECTION.write_bytes("".join(rows).encode("ascii"))
    print(f"Wrote {len(entries):,} puzzles to {COLLECTION}")


if __name__ == "__main__":
    main()
