"""Finds the wins that are plain enough to draw, by the rules alone.

A proof is a run of threats, each of which has only one answer, and then a last move that makes
four, sets a trap, or leaves a rule for waiting.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from connect4.coach.threats import trap_cells
from connect4.coach.waiting import find_rule
from connect4.engine.search import CENTRE_FIRST
from connect4.rules import Column, Position
from connect4.rules.bitboard import COLUMN_CELLS, completing_cells
from connect4.rules.position import columns_of

Line: TypeAlias = tuple[Column, ...]


def find_proof(
    position: Position, first: Sequence[Column] = CENTRE_FIRST, *, may_wait: bool = True
) -> Line | None:
    """Return a proof for the side to move that begins in one of the `first` columns, or None.

    It is the shortest forcing win or, if there is none and `may_wait`, the shortest way to a win by
    waiting.
    """
    ends = []
    for line, after in forcing_runs(position, first):
        if after.is_won or trap_cells(after):
            return line
        ends.append((line, after))
    return next((line for line, after in ends if may_wait and find_rule(after)), None)


def forcing_runs(
    start: Position, first: Sequence[Column] = CENTRE_FIRST
) -> Iterator[tuple[Line, Position]]:
    """Each run of threats and blocks with one more move at its end, the shortest first."""
    queue: list[tuple[Line, Position]] = [((), start)]
    seen = {start}
    for line, position in queue:  # it grows as it is read
        playable = position.playable
        urgent = completing_cells(position.mover) & playable
        urgent = urgent or completing_cells(position.opponent) & playable
        for column in CENTRE_FIRST if line else first:
            if not (urgent or playable) & COLUMN_CELLS[column]:
                continue
            after = position.play(column)
            yield (*line, column), after
            threats = completing_cells(after.opponent) & after.playable
            if threats and not completing_cells(after.mover) & after.playable:
                block = columns_of(threats)[0]
                if (blocked := after.play(block)) not in seen:
                    seen.add(blocked)
                    queue.append(((*line, column, block), blocked))
