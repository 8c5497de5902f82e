"""Rebuild both opening books, byte for byte, or check a sample of them with the solver alone.

    python -m tools.build_book
    python -m tools.build_book --check 2000

Solving millions of openings would take days, so their scores are backed up by minimax from Markus
Thill's table of 12-disc positions (bitbully-databases, MIT licence).
"""

import argparse
import random
import sys
from functools import reduce
from operator import or_
from pathlib import Path

import numpy as np
import zopfli.zlib  # type: ignore[import-not-found, import-untyped, unused-ignore]
from bitbully_databases import BitBullyDatabases
from tqdm import tqdm

from connect4.engine.arrays import Flags, Integers, Positions
from connect4.engine.book import ABSENT, MAGIC, MOST_DISCS, SITE_DISCS, Layout
from connect4.engine.native import BOOK_PATH, DEEP_BOOK_PATH, deep_book, native_solver
from connect4.engine.pausable import run_to_end
from connect4.rules import CELLS, COLUMNS, HEIGHT
from connect4.rules.bitboard import STRIDE

SOURCE_RECORD = np.dtype([("key", ">i4"), ("value", "i1")])
SEED = 1


def wins_at_once(positions: Positions) -> Flags:
    return reduce(or_, (positions.play(column).is_won() for column in COLUMNS))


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
    last_move = MOST_DISCS + 100 - np.abs(values)
    known = np.sign(values) * ((CELLS + 2 - last_move) // 2)

    scores = np.full_like(positions.mover, ABSENT)
    for wanted in source_keys(positions), source_keys(positions.mirrored()):
        places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        scores = np.where(keys[places] == wanted, known[places], scores)
    scores[wins_at_once(positions)] = (CELLS + 1 - MOST_DISCS) // 2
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


def build() -> dict[Path, bytes]:
    """Both books. The site's slots are the first of the deep one's."""
    layout = Layout(MOST_DISCS)
    slots = np.full(layout.size, ABSENT, np.int8)
    layers = unfinished_positions(MOST_DISCS)
    scores = source_scores(layers[MOST_DISCS])
    for discs in tqdm(range(MOST_DISCS, -1, -1), "Backing up", disable=None):
        layer = layers[discs]
        if discs < MOST_DISCS:
            scores = backed_up(layer, layers[discs + 1], scores)
        kept = ~wins_at_once(layer)
        slots[layer.select(kept).slots(layout)] = scores[kept]
    # The standard library's output depends on which zlib Python was built with. Zopfli's does not.
    return {
        path: MAGIC + bytes([discs]) + zopfli.zlib.compress(slots[: Layout(discs).size].tobytes())
        for path, discs in [(BOOK_PATH, SITE_DISCS), (DEEP_BOOK_PATH, MOST_DISCS)]
    }


def check(count: int) -> int:
    """Solve a seeded sample of the book's positions without it. Returns how many differ."""
    book, solver = deep_book(), native_solver(book=False)
    layers = [layer.select(~wins_at_once(layer)) for layer in unfinished_positions(MOST_DISCS)]
    entries = Positions(*np.concatenate(layers, axis=1))
    sample = entries.select(np.array(random.Random(SEED).sample(range(len(entries.mover)), count)))
    wrong = 0
    for position in tqdm(sample.each(), "Checking", count, disable=None):
        stored, solved = book.score(position), run_to_end(solver.score(position))
        if stored != solved:
            wrong += 1
            tqdm.write(f"{position}: the book says {stored}, the solver {solved}")
    print(f"{wrong} wrong in {count:,} of the book's {len(entries.mover):,} entries")
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser(description="Rebuild the opening book.")
    parser.add_argument("--check", type=int, metavar="N", help="instead, solve N of its entries")
    count = parser.parse_args().check
    if count is not None:
        return 1 if check(count) else 0
    for path, data in build().items():
        path.write_bytes(data)
        print(f"Wrote {len(data):,} bytes to {path}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
