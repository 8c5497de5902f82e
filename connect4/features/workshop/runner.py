"""Runs a person's code, in the bot's worker: what it prints is kept, and a failure is explained."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache

from connect4.api.bots import failures, loading, time_limit
from connect4.api.bots.contestant import Contestant
from connect4.api.bots.failures import BotFailure, Cause, Overtime, TooMuchOutputError
from connect4.api.bots.time_limit import MOVE_TIME

FILE = "bot.py"  # what tracebacks call the code
FLOOD = 100_000  # characters in one move
SHOWN = 10_000  # characters, of the output and of a traceback
MEGABYTES = 256  # of memory, Python's own included
USUAL_MODULES = "math", "random", "statistics", "functools", "itertools", "collections", "time"


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a run has stopped."""

    message: str
    traceback: str = ""
    line: int | None = None  # the last one of the bot's that the traceback names


class Output(io.TextIOBase):
    def __init__(self) -> None:
        self._text = io.StringIO()

    def write(self, text: str) -> int:
        if self._text.tell() > FLOOD:
            raise TooMuchOutputError
        self._text.write(text[: FLOOD + 1])
        return len(text)

    def take(self) -> str:
        """Return the end of what was printed since the last call."""
        text, self._text = self._text.getvalue(), io.StringIO()
        return text[-SHOWN:]


OUTPUT = Output()  # there is only one, as a bot may hold on to `sys.stdout`


@contextmanager
def capturing() -> Iterator[None]:
    stdin, sys.stdin = sys.stdin, io.StringIO()
    try:
        with redirect_stdout(OUTPUT), redirect_stderr(OUTPUT):
            yield
    finally:
        sys.stdin = stdin


@cache  # a worker serves one run, so the code's top level runs once for it
def load(code: str) -> Contestant | Fault:
    try:
        return time_limit.call(lambda: loading.from_source(code, FILE), MOVE_TIME)
    except Overtime as error:
        return explain(failures.stopped(error, MOVE_TIME), is_loading=True)
    except loading.RunError as error:
        return explain(error.failure, is_loading=True)
    except loading.NoBotError:
        return Fault("There is no bot here yet. Define a function move(game).")


def explain(failure: BotFailure, *, is_loading: bool = False) -> Fault:
    """Put a failure into the workshop's words."""
    late = f"ran past its {failure.subject} s to start" if is_loading else failure.reason
    message = {
        Cause.SYNTAX: "Python cannot read your code.",
        Cause.MISSING_MODULE: (
            f"The workshop has no module {failure.subject}. "
            f"It has connect4, {', '.join(USUAL_MODULES)} and a few more. "
            "A downloaded bot can import whatever your computer has."
        ),
        Cause.MEMORY: f"Your bot was stopped: it needed more than {MEGABYTES} MB of memory.",
        Cause.OUTPUT: f"Your bot was stopped: it printed over {FLOOD:,} characters in one move.",
        Cause.TIME: f"Your bot was stopped: it {late}. Is there an endless loop?",
    }.get(failure.cause, f"Your bot {failure.reason}.")
    traceback = failure.traceback.rstrip()
    if failure.cause is Cause.OUTPUT:
        traceback = traceback.rpartition("\n")[0]  # the last line names our own exception
    if len(traceback) > SHOWN:
        traceback = f"{traceback[: SHOWN // 2]}\n…\n{traceback[-SHOWN // 2 :]}"
    lines = (line for file, line in reversed(failure.places) if file == FILE)
    return Fault(message, traceback, next(lines, None))
