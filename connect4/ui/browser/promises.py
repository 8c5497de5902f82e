"""Calls to parts of the browser that may be missing, or may refuse."""

import asyncio
from collections.abc import Callable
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
        task = asyncio.ensure_future(wait_for(call()))
    except AttributeError:
        report(MISSING)
    else:
        _waiting.add(task)
        task.add_done_callback(_waiting.discard)
