"""A bot's traceback, without the package's own calls."""

import re
import threading
from traceback import FrameSummary, StackSummary, TracebackException

_OURS = re.compile(r"^_pyodide/|connect4[/\\](?:api|coach|engine|features|players|rules|text)[/\\]")


def of(error: BaseException) -> str:
    described = TracebackException.from_exception(error)
    described.stack = _from_the_bot(described.stack)
    return "".join(described.format())


def of_stack(stack: StackSummary) -> str:
    """For code that was stopped, and raised nothing."""
    frames = _from_the_bot(stack).format()
    return "".join(["Traceback (most recent call last):\n", *frames]) if frames else ""


def _from_the_bot(stack: StackSummary) -> StackSummary:
    return StackSummary.from_list([frame for frame in stack if not _is_ours(frame)])


def _is_ours(frame: FrameSummary) -> bool:
    return frame.filename == threading.__file__ or bool(_OURS.search(frame.filename))
