"""The solver on CPython, with its kernel translated and run by wasmtime.

The translator is imported only when it is called for, because it loads wasmtime.
"""

import sys
from functools import cache
from pathlib import Path

from connect4.engine.book import Book
from connect4.engine.solver import Solver

KERNEL_PATH = Path(__file__).parent / "kernel" / "search.py"
BOOK_PATH = Path(__file__).parent.parent / "data" / "book.bin"


@cache
def compile_kernel() -> bytes:
    """The kernel as a WebAssembly module: the same bytes run here and in the browser."""
    from connect4 import wasm

    return wasm.compile_file(KERNEL_PATH)


def native_solver(*, book: bool = True) -> Solver:
    """A new solver with a table of its own. Without the book, the first few moves are slow."""
    if sys.maxsize < 2**32:
        raise RuntimeError("solving needs a 64-bit Python, as wasmtime has no 32-bit build")
    from connect4 import wasm

    kernel = wasm.instantiate(compile_kernel())
    return Solver(kernel, Book(BOOK_PATH.read_bytes()) if book else None)
