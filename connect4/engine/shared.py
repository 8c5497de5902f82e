"""The solver that all callers in a process share, so that its table serves them all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from connect4.engine.solver import Solver

_lock = RLock()  # the kernel cannot run in two threads at once
_solvers: dict[bool, Solver] = {}  # by whether they have the book


@contextmanager
def solver(*, book: bool = True) -> Iterator[Solver]:
    """Lend the shared solver, loading it on first use. Other threads wait until the block ends."""
    with _lock:
        if book not in _solvers:
            _solvers[book] = _load(book)
        yield _solvers[book]


def is_loaded() -> bool:
    return bool(_solvers)


def provide(loaded: Solver) -> None:
    """Make a loaded solver the shared one. The browser loads it in its own way."""
    _solvers.update({True: loaded, False: loaded.without_book()})


def _load(book: bool) -> Solver:
    if sys.platform == "emscripten":
        # Pyodide has no wasmtime, but the kernel is ordinary Python too: exact, and far slower.
        from connect4.engine.kernel import search

        return Solver(search)
    from connect4.engine.native import native_solver

    return native_solver(book=book)


if hasattr(os, "register_at_fork"):
    # A fork copies no other thread, so it must not happen while one of them has the solver.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )
