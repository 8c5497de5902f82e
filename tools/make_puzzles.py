"""Make the collection of puzzles, connect4/data/puzzles.tsv: the same bytes on every run.

    python -m tools.make_puzzles

The levels play each other, with a slip now and then, and each game gives at most one puzzle.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from tqdm import tqdm

from connect4.coach.judge import PUZZLE_LENGTHS, Puzzle, find_puzzle
from connect4.coach.puzzles import COLLECTION, difficulty, grade
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.players.registry import HARD, MEDIUM
from connect4.rules import Game, Position, notation

SEED = 4
EACH_LENGTH = 175
PLAYERS = (MEDIUM, HARD, HARD, HARD, HARD)
SLIPS = 0.15  # the share of moves that Medium makes in a player's place
OPENING = 4  # so many first moves are always Medium's, for variety
MOST_DISCS = 28  # on a fuller board there is too little to choose from


def play(rng: Random) -> Game:
    players, game = rng.choices(PLAYERS, k=2), Game()
    while not game.outcome and len(game.moves) < MOST_DISCS:
        slips = len(game.moves) < OPENING or rng.random() < SLIPS
        level = MEDIUM if slips else players[len(game.moves) % 2]
        game = game.play(run_to_end(level.decide(game.position, rng, lambda: 0.0)).column)
    return game


def puzzles_in(solver: Solver, game: Game) -> Iterator[Puzzle]:
    """One that begins with a forced block is left out: its first move is no question."""
    for count in range(OPENING, len(game.moves) + 1):
        start = game.upto(count)
        if start.outcome or start.position.winning_columns(start.to_move.other):
            continue
        if puzzle := run_to_end(find_puzzle(solver, start)):
            yield puzzle


def positions_along(puzzle: Puzzle) -> set[Position]:
    """Every position along the winning line, each standing for its mirror image too."""
    line = accumulate(puzzle.line, Position.play, initial=puzzle.game.position)
    return {min(position, position.mirrored()) for position in line}


def collect(solver: Solver, each_length: int) -> Iterator[Puzzle]:
    rng = Random(SEED)
    wanted = Counter(dict.fromkeys(PUZZLE_LENGTHS, each_length))
    seen: set[Position] = set()
    while wanted.total():
        found = puzzles_in(solver, play(rng))
        fresh = [p for p in found if wanted[p.length] and seen.isdisjoint(positions_along(p))]
        if fresh:
            puzzle = max(fresh, key=lambda p: p.length)  # the long ones are rare
            wanted[puzzle.length] -= 1
            seen |= positions_along(puzzle)
            yield puzzle


def main() -> None:
    found = collect(native_solver(), EACH_LENGTH)
    puzzles = list(tqdm(found, total=EACH_LENGTH * len(PUZZLE_LENGTHS), disable=None))
    puzzles.sort(key=lambda puzzle: (difficulty(puzzle), puzzle.length))
    rows = [f"{p.game}\t{notation.digits(p.line)}\t{grade(p)}\n" for p in puzzles]
    COLLECTION.write_bytes("".join(["moves\tline\tgrade\n", *rows]).encode("ascii"))
    print(f"Wrote {len(rows):,} puzzles to {COLLECTION}")


if __name__ == "__main__":
    main()
