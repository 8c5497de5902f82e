"""Stops a bot at the line where it runs out of memory, in the bot's worker.

limits.js refuses the memory, so Python raises `MemoryError`. That alone would not do: there may be
no memory left for a traceback, and the bot may catch the error and try again.
"""

import sys
from traceback import extract_stack
from types import CodeType
from typing import Any

from connect4.api.bots import time_limit
from connect4.api.bots.failures import OutOfMemoryError
from connect4.features.workshop.runner import FILES

RESERVE = 2**20  # bytes, which are enough to lift the limit

_monitoring: Any = sys.monitoring  # type: ignore[attr-defined]  # it is new in Python 3.12
_TOOL = _monitoring.DEBUGGER_ID


class MemoryWatch:
    """Sees each exception as it is raised. It costs nothing while none is."""

    def __init__(self) -> None:
        self._reserve: bytes | None = bytes(RESERVE)
        self._error: OutOfMemoryError | None = None

    def start(self) -> None:
        _monitoring.use_tool_id(_TOOL, "workshop")
        _monitoring.register_callback(_TOOL, _monitoring.events.RAISE, self._note_place)
        _monitoring.register_callback(_TOOL, _monitoring.events.LINE, self._raise_again)
        _monitoring.set_events(_TOOL, _monitoring.events.RAISE)

    def _note_place(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        """Replace a bot's first `MemoryError` with one that knows where the bot was."""
        if not isinstance(error, MemoryError):
            return
        self._reserve = None
        time_limit.set_alarm(None)  # memory is limited only while the alarm is set
        stack = extract_stack(sys._getframe(1))
        while stack and stack[0].filename not in FILES:
            del stack[0]
        if stack:
            self._error = OutOfMemoryError(stack)
            _monitoring.set_events(_TOOL, _monitoring.events.LINE)
            raise self._error

    def _raise_again(self, code: CodeType, _line: int) -> object:
        """Raise the error at each further line of the bot's, so that no `except` can hold it."""
        if self._error and code.co_filename in FILES:
            raise self._error
        return _monitoring.DISABLE
