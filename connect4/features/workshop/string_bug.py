"""Keeps bots clear of a bug in Python 3.14.2, in the bot's worker.

In a function, Python speeds up `text = text + text` by growing the string in place, and then reads
the second operand from where the string used to be. That corrupts the memory. Python does not speed
up an instruction that is monitored, so those additions are monitored, and nothing else is.
"""

import dis
import sys
from collections.abc import Iterator
from types import CodeType
from typing import Any

from connect4.features.workshop.runner import FILES

_monitoring: Any = sys.monitoring  # type: ignore[attr-defined]  # it is new in Python 3.12
_TOOL = _monitoring.OPTIMIZER_ID
_at_risk: dict[CodeType, set[int]] = {}  # the offsets of such additions


def avoid() -> None:
    _monitoring.use_tool_id(_TOOL, "string bug")
    _monitoring.register_callback(_TOOL, _monitoring.events.PY_START, _on_first_call)
    _monitoring.register_callback(_TOOL, _monitoring.events.INSTRUCTION, _on_instruction)
    _monitoring.set_events(_TOOL, _monitoring.events.PY_START)


def _on_first_call(code: CodeType, _offset: int) -> object:
    if code.co_filename in FILES and (offsets := set(_additions_to_self(code))):
        _at_risk[code] = offsets
        _monitoring.set_local_events(_TOOL, code, _monitoring.events.INSTRUCTION)
    return _monitoring.DISABLE


def _on_instruction(code: CodeType, offset: int) -> object:
    return None if offset in _at_risk[code] else _monitoring.DISABLE


def _additions_to_self(code: CodeType) -> Iterator[int]:
    """Yield the offset of each addition whose result replaces its second operand."""
    steps = list(dis.get_instructions(code))
    for load, add, store in zip(steps, steps[1:], steps[2:], strict=False):
        if add.argrepr in ("+", "+=") and store.opname == "STORE_FAST":
            operand = load.argval[-1] if load.opname.count("LOAD_FAST") == 2 else load.argval
            if operand == store.argval:
                yield add.offset
