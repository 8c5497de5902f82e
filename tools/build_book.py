"""Rebuild connect4/data/book.bin, byte for byte, or check a sample of it with the solver alone.

    python -m tools.build_book
    python -m tools.build_book --check 2000

Solving a million openings would take hours, so their scores are backed up by minimax from Markus
Thill's table of 12-disc positions (bitbully-databases, MIT licence).
"""

import argparse
import random
import sys
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

import numpy as np
import zopfli.zlib  # type: ignore[import-not-found, import-untyped, unused-ignore]
from bitbully_databases import BitBullyDatabases
from numpy.typing import NDArray
from tqdm import tqdm

from connect4.engine.book import ABSENT, MAGIC, MOST_DISCS, Book, Layout
from connect4.engine.native import BOOK_PATH, native_solver
from connect4.engine.pausable import run_to_end
from connect4.rules import CELLS, COLUMNS, HEIGHT, Position
from connect4.rules.bitboard import BOTTOM, COLUMN_CELLS, DIRECTIONS, STRIDE

SOURCE_DISCS = 12
SOURCE_RECORD = np.dtype([("key", ">i4"), ("value", "i1")])
SEED = 1

Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]


class Positions(NamedTuple):
    """Many positions at once: `Position`, with an array in place of each bitboard."""

    mover: Integers
    occupied: Integers

    def select(self, which: Flags | Integers) -> "Positions":
        return Positions(self.mover[which], self.occupied[which])

    def is_open(self, column: int) -> Flags:
        return (~self.occupied & COLUMN_CELLS[column]).astype(np.bool_)

    def play(self, column: int) -> "Positions":
        """Return the positions after a move. Where the column is full, no disc is added."""
        move = (self.occupied + BOTTOM) & COLUMN_CELLS[column]
        return Positions(self.mover ^ self.occupied, self.occupied | move)

    def is_won(self) -> Flags:
        discs = self.mover ^ self.occupied
        fours = np.zeros_like(discs)
        for step in DIRECTIONS:
            pairs = discs & (discs >> step)
            fours |= pairs & (pairs >> 2 * step)
        return fours.astype(np.bool_)

    def wins_at_once(self) -> Flags:
        return reduce(or_, (self.play(column).is_won() for column in COLUMNS))

    def mirrored(self) -> "Positions":
        return Positions(_mirror(self.mover), _mirror(self.occupied))

    def keys(self) -> Integers:
        """A number that a position shares only with its mirror image."""
        keys = self.mover + self.occupied
        mirrored = _mirror(keys)
        return np.where(keys < mirrored, keys, mirrored)

    def each(self) -> Iterator[Position]:
        return map(Position, self.mover.tolist(), self.occupied.tolist())


def _mirror(bits: Integers) -> Integers:
    mirrored = np.zeros_like(bits)
    for column in COLUMNS:
        mirrored = (mirrored << STRIDE) | ((bits >> column * STRIDE) % (1 << STRIDE))
    return mirrored


def unfinished_positions(most_discs: int) -> list[Positions]:
    """For each number of discs, the positions that a game can reach, in order of their keys."""
    layers = [Positions(np.zeros(1, np.int64), np.zeros(1, np.int64))]
    for _ in range(most_discs):
        last = layers[-1]
        children = [last.select(last.is_open(column)).play(column) for column in COLUMNS]
        layer = Positions(*np.concatenate(children, axis=1))
        layer = layer.select(~layer.is_won())
        layers.append(layer.select(np.unique(layer.keys(), return_index=True)[1]))
    return layers


def source_keys(positions: Positions) -> Integers:
    """The table's keys, for positions with red to move.

    Column by column from the bottom: `10` is a red disc, `11` a yellow one, and `0` ends the
    column. One more `0` makes 32 bits, which are read as a signed number.
    """
    keys = np.zeros_like(positions.mover)
    for column in COLUMNS:
        for row in range(HEIGHT):
            bit = 1 << column * STRIDE + row
            code = np.where(positions.mover & bit, 0b10, 0b11)
            keys = np.where(positions.occupied & bit, (keys << 2) | code, keys)
        keys <<= 1
    return (keys << 1).astype(np.int32).astype(np.int64)


def source_scores(positions: Positions) -> Integers:
    """The scores of 12-disc positions. A value of ±(100 - n) is a game that ends in n moves."""
    records = np.fromfile(BitBullyDatabases.get_database_path("12-ply-dist"), SOURCE_RECORD)
    keys, values = records["key"].astype(np.int64), records["value"].astype(np.int64)
    last_move = SOURCE_DISCS + 100 - np.abs(values)
    known = np.sign(values) * ((CELLS + 2 - last_move) // 2)

    scores = np.full_like(positions.mover, ABSENT)
    for wanted in source_keys(positions), source_keys(positions.mirrored()):
        places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        scores = np.where(keys[places] == wanted, known[places], scores)
    scores[positions.wins_at_once()] = (CELLS + 1 - SOURCE_DISCS) // 2
    if ABSENT in scores:
        raise LookupError("the table leaves out more than the positions won in one move")
    return scores


def backed_up(positions: Positions, children: Positions, child_scores: Integers) -> Integers:
    """One step of minimax."""
    keys = children.keys()
    win_at_once = (CELLS + 1 - next(positions.each()).discs) // 2
    scores = np.full_like(positions.mover, -CELLS)
    for column in COLUMNS:
        after = positions.play(column)
        places = np.searchsorted(keys, after.keys()).clip(max=len(keys) - 1)
        score = np.where(after.is_won(), win_at_once, -child_scores[places])
        scores = np.where(positions.is_open(column), np.maximum(scores, score), scores)
    return scores


def build() -> bytes:
    layout = Layout(MOST_DISCS)
    slots = np.full(layout.size, ABSENT, np.int8)
    layers = unfinished_positions(SOURCE_DISCS)
    scores = source_scores(layers[SOURCE_DISCS])
    for discs in tqdm(range(SOURCE_DISCS - 1, -1, -1), "Backing up", disable=None):
        layer = layers[discs]
        scores = backed_up(layer, layers[discs + 1], scores)
        if discs <= MOST_DISCS:
            kept = ~layer.wins_at_once()
            slots[list(map(layout.slot, layer.select(kept).each()))] = scores[kept]
    # The standard library's output depends on which zlib Python was built with. Zopfli's does not.
    packed: bytes = zopfli.zlib.compress(slots.tobytes())
    return MAGIC + bytes([MOST_DISCS]) + packed


def check(count: int) -> int:
    """Solve a seeded sample of the book's positions without it. Returns how many differ."""
    book, solver = Book(BOOK_PATH.read_bytes()), native_solver(book=False)
    entries = [
        position
        for layer in unfinished_positions(MOST_DISCS)
        for position in layer.select(~layer.wins_at_once()).each()
    ]
    wrong = 0
    for position in tqdm(random.Random(SEED).sample(entries, count), "Checking", disable=None):
        stored, solved = book.score(position), run_to_end(solver.score(position))
        if stored != solved:
            wrong += 1
            tqdm.write(f"{position}: the book says {stored}, the solver {solved}")
    print(f"{wrong} wrong in {count:,} of the book's {len(entries):,} entries")
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser(description="Rebuild the opening book.")
    parser.add_argument("--check", type=int, metavar="N", help="instead, solve N of its entries")
    count = parser.parse_args().check
    if count is not None:
        return 1 if check(count) else 0
    data = build()
    BOOK_PATH.write_bytes(data)
    print(f"Wrote {len(data):,} bytes to {BOOK_PATH}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
