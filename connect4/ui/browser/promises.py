"""Calls to parts of the browser that may be missing, or may refuse."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException

MISSING = "missing"

_waiting: set[asyncio.Future[None]] = set()  # asyncio would not keep them


def attempt(call: Callable[[], Any], report: Callable[[str], None]) -> None:
    """Run a call that returns a promise, and report "", `MISSING`, or the name of its error.

    Safari wants such a call to begin within the click, so it is made at once and awaited later.
    """

    async def wait_for(promise: Any) -> None:
        try:
            await promise
        except JsException as error:
            report(error.name)
        else:
            report("")

    try:
        _run(wait_for(call()))
    except AttributeError:
        report(MISSING)


def settle(
    promise: Awaitable[Any],
    then: Callable[[Any], None],
    otherwise: Callable[[], None] = lambda: None,
) -> None:
    """Call `then` with the promise's value, or `otherwise` if it fails."""

    async def wait() -> None:
        try:
            value = await promise
        except JsException:
            otherwise()
        else:
            then(value)

    _run(wait())


def _run(work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)
