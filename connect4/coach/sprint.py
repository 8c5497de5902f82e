"""The puzzles of a Sprint, which rise in difficulty."""

from collections.abc import Sequence
from functools import cache
from random import Random

from connect4.coach.puzzles import Entry, collection

STEPS = 60  # from the easiest puzzles to the hardest
LONGEST_LINE = 7  # discs. A longer one would take its time from the others


def puzzle(seed: int, number: int) -> Entry:
    """Return a Sprint's puzzle, counting from 0. Each is drawn from a harder part of the pool."""
    width = len(pool()) // STEPS
    step, beyond = min(number, STEPS - 1), max(number - STEPS + 1, 0)
    return pool()[step * width + (Random(f"{seed} {step}").randrange(width) + beyond) % width]


@cache
def pool() -> Sequence[Entry]:
    """Return the puzzles that are short enough, from the easiest."""
    return [entry for entry in collection().values() if len(entry.line) <= LONGEST_LINE]
