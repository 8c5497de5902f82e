"""Exact scores of many games, as one array. NumPy is an extra, so it is imported only on use."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from connect4.api import progress as bars
from connect4.api.game import Moves

if TYPE_CHECKING:
    import numpy as np

    from connect4.engine.arrays import Positions
    from connect4.engine.labels import Scores

EVERY_CORE = -1


def label(
    games: Iterable[Moves],
    *,
    jobs: int = 1,
    executor: futures.Executor | None = None,
    from_zero: bool = False,
    progress: bool | None = None,
) -> np.ma.MaskedArray:
    """Each column's exact score in each game, as an array of shape (n, 7). Full ones are masked.

    It uses `jobs` cores, or with -1 all of them, unless an `executor` is given to do the work.
    A game that cannot be read, or is over, raises `GameError` before any is solved.
    """
    if sys.platform == "emscripten":
        raise NotImplementedError("label does not run in a browser: use solve_columns here")
    if not find_spec("numpy"):
        raise ModuleNotFoundError("label needs NumPy: pip install numpy", name="numpy")
    from connect4.api import datasets
    from connect4.engine import labels

    with _workers(jobs, executor) as workers:
        positions, guesses = datasets.read(games, from_zero)
        for guess in guesses:
            warnings.warn(guess, stacklevel=2)
        return labels.column_scores(positions, partial(_search, workers, progress))


@contextmanager
def _workers(jobs: int, executor: futures.Executor | None) -> Iterator[futures.Executor | None]:
    """Threads are enough for this machine's cores, as the kernel runs without Python's lock."""
    from connect4.processes.pool import cores

    if not (jobs == EVERY_CORE or jobs >= 1):
        raise ValueError(f"jobs must be at least 1, or {EVERY_CORE} for every core, not {jobs}")
    if not isinstance(executor, futures.Executor | None):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}. "
            "For Dask, pass client.get_executor()"
        )
    if executor or jobs == 1:
        yield executor
        return
    threads = futures.ThreadPoolExecutor(cores() if jobs == EVERY_CORE else min(jobs, cores()))
    try:
        yield threads
    finally:
        threads.shutdown(cancel_futures=True)


def _search(
    workers: futures.Executor | None, is_shown: bool | None, batches: list[Positions]
) -> Iterator[Scores]:
    from connect4.engine.labels import searched

    total = sum(len(batch.mover) for batch in batches)
    is_shown = bars.is_watched() if is_shown is None else is_shown
    with bars.bar(batches, total, "positions", is_shown=is_shown) as bar:
        for scores in (workers.map if workers else map)(searched, batches):
            bar.update(len(scores))
            yield scores
