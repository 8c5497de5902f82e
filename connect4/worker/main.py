"""What runs in the web worker: the engine's service, and the loading of the solver."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

import js
from pyodide.ffi import JsBigInt, JsException

import connect4.worker.tasks  # noqa: F401  (loaded now, so that the first move need not wait for it)
from connect4.engine.book import Book
from connect4.engine.solver import Solver
from connect4.language import Message, _
from connect4.worker.client import STARTED
from connect4.worker.downloads import CAUSES
from connect4.worker.service import Service, SolverUnavailable

Load: TypeAlias = Callable[[str, Callable[[int], None]], Awaitable[Any]]
"""`load` in static/files.js: from a file's name to its checked contents, as a Uint8Array."""

_NO_SOLVER = Message("The solver could not be downloaded: {cause}.")
_NO_BOOK = Message("The opening book could not be downloaded: {cause}.")


class BrowserKernel:
    """The translated kernel. Its integers have 64 bits, so JavaScript wants each as a BigInt."""

    def __init__(self, exports: Any) -> None:
        self._bound, self._node_count = exports.bound, exports.node_count
        self.reset: Callable[[], object] = exports.reset

    def bound(self, mover: int, occupied: int, target: int, node_limit: int, /) -> int:
        return int(self._bound(*map(JsBigInt, (mover, occupied, target, node_limit))))

    def node_count(self) -> int:
        return int(self._node_count())


def start(load: Load, book_size: int) -> Service:
    """Start the service, for static/worker.js. `book_size` is the size of the book's download."""
    service = Service(js.postMessage, partial(_load_solver, load, book_size), time.monotonic)
    js.postMessage(STARTED)
    return service


async def load_kernel(load: Load) -> BrowserKernel:
    module = await _download(load, "solver.wasm", _NO_SOLVER, lambda size: None)
    try:
        loaded = await js.WebAssembly.instantiate(module)
    except JsException:
        raise SolverUnavailable(_("There is not enough memory for the solver.")) from None
    return BrowserKernel(loaded.instance.exports)


async def _load_solver(load: Load, book_size: int, report: Callable[[float], None]) -> Solver:
    data = await _download(load, "book.bin", _NO_BOOK, lambda size: report(size / book_size))
    return Solver(await load_kernel(load), Book(data.to_bytes()))


async def _download(load: Load, file: str, failure: Message, report: Callable[[int], None]) -> Any:
    try:
        return await load(file, report)
    except JsException as error:
        cause = CAUSES.get(error.message, CAUSES["offline"])
        status = getattr(error, "status", "")
        raise SolverUnavailable(failure(cause=cause(status=status))) from None
