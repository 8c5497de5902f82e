"""The engine on CPython, with its kernels translated and run by wasmtime.

The translator is imported only when it is called for, because it loads wasmtime.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from connect4.engine.book import MOST_DISCS, SITE_DISCS, Book
from connect4.engine.solver import Solver
from connect4.rules import Position

KERNELS = Path(__file__).parent / "kernel"
BOOK_PATH = Path(__file__).parent.parent / "data" / "book.bin"
DEEP_BOOK_PATH = BOOK_PATH.with_name("deep-book.bin")

_idle = defaultdict[str, list[Any]](list)  # instances, by their kernel's name
_lending = Lock()  # so that threads which start together translate a kernel only once
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lending.acquire, after_in_parent=_lending.release, after_in_child=_lending.release
    )


@cache
def compile_kernel(name: str = "search") -> bytes:
    """A kernel as a WebAssembly module: the same bytes run here and in the browser."""
    from connect4 import wasm

    return wasm.compile_file(KERNELS / f"{name}.py")


def new_kernel(name: str = "search") -> Any:
    """An instance of a kernel, with a memory of its own."""
    if sys.maxsize < 2**32:
        raise RuntimeError("this needs a 64-bit Python, as wasmtime has no 32-bit build")
    from connect4 import wasm

    return wasm.instantiate(compile_kernel(name))


@contextmanager
def lent_kernel(name: str) -> Iterator[Any]:
    """An instance that no other thread is using. It is kept for next time, with its table."""
    with _lending:
        kernel = _idle[name].pop() if _idle[name] else new_kernel(name)
    yield kernel
    _idle[name].append(kernel)


@cache
def deep_book() -> Book:
    return Book(DEEP_BOOK_PATH.read_bytes())


@cache
def _site_book() -> Book:
    return Book(BOOK_PATH.read_bytes())


class _Books:
    """Each book is loaded when a position first needs it. The site's loads far sooner."""

    def score(self, position: Position) -> int | None:
        if position.discs > MOST_DISCS:
            return None
        return (deep_book() if position.discs > SITE_DISCS else _site_book()).score(position)


def native_solver(*, book: bool = True) -> Solver:
    """A new solver with a table of its own. Without the book, the first few moves are slow."""
    return Solver(new_kernel(), _Books() if book else None)
