"""Every column's exact score, for many positions: from the deep book, or else by the kernel."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from connect4.engine.arrays import Integers, Positions
from connect4.engine.book import ABSENT, MOST_DISCS
from connect4.engine.kernel.batch import ROOM
from connect4.engine.native import deep_book, lent_kernel
from connect4.engine.search import CENTRE_FIRST
from connect4.rules import CELLS, WIDTH

Scores: TypeAlias = NDArray[np.int8]
Search: TypeAlias = Callable[[list[Positions]], Iterable[Scores]]
"""Gives `searched` of each batch, in order. It may have that done elsewhere."""

FULL = -100  # under the mask. It is below any score, so it is never the best even without the mask
UNKNOWN = 100
BLOCK = 4096  # positions whose arrays are worked on together, and fit the processor's cache
BATCH_WORK = 64  # as much as this many positions just beyond the book: about a tenth of a second


def column_scores(positions: Positions, search: Search) -> np.ma.MaskedArray:
    """A row for each position, which must be unfinished. Full columns are masked."""
    scores = np.empty((len(positions.mover), WIDTH), np.int8)
    for start in range(0, len(scores), BLOCK):
        block = slice(start, start + BLOCK)
        scores[block] = _without_search(positions.select(block))
    # A position's moves stay together, as they share much of their search.
    rows, places = np.nonzero(scores[:, CENTRE_FIRST] == UNKNOWN)
    columns = np.array(CENTRE_FIRST)[places]
    if len(rows):
        scores[rows, columns] = -_by_search(positions.select(rows).play(columns), search)
    return np.ma.masked_array(scores, scores == FULL, fill_value=FULL)


def searched(batch: Positions) -> Scores:
    """The scores of up to `ROOM` unfinished positions. Other threads run meanwhile."""
    count = len(batch.mover)
    with lent_kernel("batch") as kernel:
        np.asarray(kernel.movers)[:count] = batch.mover
        np.asarray(kernel.occupieds)[:count] = batch.occupied
        kernel.score_all(count)
        return np.array(kernel.scores[:count], np.int8)


def _without_search(positions: Positions) -> Integers:
    before = Positions(positions.mover[:, None], positions.occupied[:, None])
    after = Positions(*np.broadcast_arrays(*before.play(np.arange(WIDTH))))
    discs = after.discs()
    is_full, is_won = after.occupied == before.occupied, after.is_won()
    scores = np.select(
        [is_full, is_won, discs == CELLS], [FULL, (CELLS + 2 - discs) // 2, 0], UNKNOWN
    )
    in_book = (scores == UNKNOWN) & (discs <= MOST_DISCS)
    if in_book.any():
        book = deep_book()
        stored = np.asarray(book.scores)[after.select(in_book).slots(book.layout)]
        win_in_one = (CELLS + 1 - discs[in_book]) // 2
        scores[in_book] = -np.where(stored == ABSENT, win_in_one, stored)
    return scores


def _by_search(positions: Positions, search: Search) -> Scores:
    """The positions' scores. One that comes again, or as its mirror image, is searched once."""
    _, firsts, kinds = np.unique(positions.keys(), return_index=True, return_inverse=True)
    different = np.sort(firsts)
    scores = np.empty(len(kinds), np.int8)
    scores[different] = np.concatenate([*search([*_batches(positions.select(different))])])
    return scores[firsts[kinds]]


def _batches(positions: Positions) -> Iterator[Positions]:
    """Runs of about equal work. Two more discs on the board about halve a position's."""
    work = np.maximum(0.5 ** ((positions.discs() - MOST_DISCS) / 2), 2 * BATCH_WORK / ROOM)
    starts = np.unique(work.cumsum() // BATCH_WORK, return_index=True)[1]
    return (positions.select(slice(*ends)) for ends in pairwise([*starts, len(work)]))
