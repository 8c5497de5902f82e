"""What runs in the web worker: the engine's service, and the loading of the solver."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsBigInt, JsException

import connect4.worker.tasks  # noqa: F401  (loaded now, so that the first move need not wait for it)
from connect4.engine.book import Book, BookError
from connect4.engine.solver import Solver
from connect4.worker.client import STARTED
from connect4.worker.service import Service, SolverUnavailable


class BrowserKernel:
    """The translated kernel. Its integers have 64 bits, so JavaScript wants each as a BigInt."""

    def __init__(self, exports: Any) -> None:
        self._bound, self._node_count, self._reset = (
            exports.bound,
            exports.node_count,
            exports.reset,
        )

    def bound(self, mover: int, occupied: int, target: int, node_limit: int, /) -> int:
        return int(self._bound(*map(JsBigInt, (mover, occupied, target, node_limit))))

    def node_count(self) -> int:
        return int(self._node_count())

    def reset(self) -> None:
        self._reset()


def start(kernel_url: str, book_url: str, book_size: int) -> Callable[[str], None]:
    """Called by static/worker.js, which hands each message to the result."""
    load = partial(_load_solver, kernel_url, book_url, book_size)
    service = Service(js.postMessage, load, time.monotonic)
    js.postMessage(STARTED)
    service.prepare_solver()
    return service.receive


async def load_kernel(url: str) -> BrowserKernel:
    module = await _download(url, "solver", lambda _: None)
    try:
        loaded = await js.WebAssembly.instantiate(js.Uint8Array.new(module))
    except JsException as error:
        if error.name == "CompileError":
            raise SolverUnavailable("The solver arrived damaged.") from None
        raise SolverUnavailable("There is not enough memory for the solver.") from None
    return BrowserKernel(loaded.instance.exports)


async def _load_solver(
    kernel_url: str, book_url: str, book_size: int, report: Callable[[float], None]
) -> Solver:
    data = await _download(book_url, "opening book", lambda size: report(size / book_size))
    try:
        book = Book(data)
    except BookError:
        raise SolverUnavailable("The opening book arrived damaged.") from None
    return Solver(await load_kernel(kernel_url), book)


async def _download(url: str, name: str, report: Callable[[int], None]) -> bytes:
    data = bytearray()
    try:
        response = await js.fetch(url)
        if not response.ok:
            cause = f"the server answered {response.status}"
            raise SolverUnavailable(f"The {name} could not be downloaded: {cause}.")
        reader = response.body.getReader()
        while not (chunk := await reader.read()).done:
            data += chunk.value.to_bytes()
            report(len(data))
    except JsException:
        cause = "check your connection"
        raise SolverUnavailable(f"The {name} could not be downloaded: {cause}.") from None
    return bytes(data)
