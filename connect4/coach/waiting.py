"""Wins by waiting (zugzwang): a rule for answering each move, which cannot fail.

The *follower* has just moved, and answers each move of the *leader* on top of it. That shares out
the free cells in advance, as in the picture in `engine/kernel/follow_up.py`:

    - In most columns the follower gets the even rows.
    - In a column where it has a threat on an odd row, it may take the odd rows. The top cell is
      then left over, but the game ends before anyone gets there.
    - Where the next free cell is on one of the follower's rows, the leader could take it. Such
      cells are paired across columns: if the leader takes one, the follower takes the other.

The rule wins if the follower's share holds a line, and each line in the leader's share needs both
cells of a pair or would be finished too late. The kernel asks a cheaper question, millions of times
a second. This one finds more wins, and says which cells they use.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import or_

from connect4.engine.kernel.tactics import EVEN_ROWS, ODD_ROWS
from connect4.rules import CELLS, Column, Position
from connect4.rules.bitboard import (
    BOARD,
    BOTTOM_CELL,
    COLUMN_CELLS,
    LINES,
    cells,
    completing_cells,
    has_four,
)
from connect4.rules.position import columns_of

_BELOW = {line: reduce(or_, (c.bit - BOTTOM_CELL[c.column] for c in cells(line))) for line in LINES}


@dataclass(frozen=True, slots=True)
class Rule:
    """How the free cells are shared out in a win by waiting. Each set of cells is a bitboard."""

    followers: int  # the free cells that the follower gets
    leaders: int  # those that the leader gets. Cells above the end of the game are in neither
    pairs: tuple[int, ...]  # two cells each
    odd_columns: tuple[Column, ...]  # where the follower gets the odd rows

    def answer(self, before: Position, column: Column) -> Column:
        """The follower's reply when the leader plays `column`. It takes a win if there is one."""
        after = before.play(column)
        taken = after.occupied ^ before.occupied
        partner = next((pair ^ taken for pair in self.pairs if pair & taken), taken << 1)
        wins = after.threats(after.to_move) & after.playable
        return columns_of(wins & partner or wins or partner)[0]

    def deciding_line(self, discs: int, reachable: Container[int]) -> int:
        """Return the follower's line that is nearest to complete, preferring an odd threat.

        Lines that are not `reachable`, as the game would end before them, come last.
        """
        lines = [line for line in LINES if not line & ~(discs | self.followers)]
        odd_cells = self.followers & ODD_ROWS

        def distance(line: int) -> tuple[bool, int, bool, int]:
            needed = line & ~discs
            height = max(cell.row for cell in cells(needed))
            return line not in reachable, needed.bit_count(), not needed & odd_cells, height

        return min(lines, key=distance)


def find_rule(position: Position) -> Rule | None:
    """A rule by which the side that has just moved is sure to win."""
    threats = completing_cells(position.opponent) & ~position.occupied & ~position.playable
    candidates = columns_of(threats & ODD_ROWS) if threats & ODD_ROWS else ()
    # Each odd column leaves one cell over, and the rest must come out in pairs.
    for count in range((CELLS - position.discs) % 2, len(candidates) + 1, 2):
        for odd_columns in combinations(candidates, count):
            if rule := _rule_with(position, odd_columns, threats):
                return rule
    return None


def _rule_with(position: Position, odd_columns: tuple[Column, ...], threats: int) -> Rule | None:
    free = BOARD ^ position.occupied
    rows = EVEN_ROWS ^ sum(COLUMN_CELLS[column] for column in odd_columns)
    unpaired = position.playable & rows
    for cell in cells(threats & rows):
        free &= ~(COLUMN_CELLS[cell.column] & -(cell.bit << 1))  # nothing above it is ever played
    claimed = free & rows ^ unpaired
    if not has_four(position.opponent | claimed):
        return None

    out_of_reach = BOARD ^ (position.mover | free ^ claimed)
    dangers = []
    for line in LINES:
        if not line & out_of_reach and not _comes_too_late(line, position, claimed):
            if (line & unpaired).bit_count() < 2:
                return None
            dangers.append(line)
    for pairs in _pairings([cell.bit for cell in cells(unpaired)]):
        if all(any(line & pair == pair for pair in pairs) for line in dangers):
            return Rule(claimed, free & ~rows, pairs, odd_columns)
    return None


def _comes_too_late(line: int, position: Position, claimed: int) -> bool:
    """Whether the follower has four before the leader's line is done, whichever cell is last."""
    needed = line & ~position.occupied
    return all(
        has_four(position.opponent | claimed & (_BELOW[line] | (needed ^ last.bit) << 1))
        for last in cells(needed)
    )


def _pairings(bits: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not bits:
        yield ()
    for partner in bits[1:]:
        for rest in _pairings([bit for bit in bits[1:] if bit != partner]):
            yield (bits[0] | partner, *rest)
