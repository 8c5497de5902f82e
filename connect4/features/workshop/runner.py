"""Runs a person's code, in the bot's worker: what it prints is kept, and a failure is explained."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache

from connect4.api import bots, referee, time_limit
from connect4.api.players import Player
from connect4.api.referee import Forfeit
from connect4.api.time_limit import MOVE_TIME, Overtime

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


class TooMuchOutputError(Exception):
    """Raised by `print`."""


class Output(io.TextIOBase):
    def __init__(self) -> None:
        self._text = io.StringIO()

    def write(self, text: str) -> int:
        if self._text.tell() > FLOOD:
            raise TooMuchOutputError
        self._text.write(text[: FLOOD + 1])
        return len(text)

    def take(self) -> str:
        """The end of what was printed since the last call."""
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
def load(code: str) -> Player | Fault:
    try:
        return time_limit.call(lambda: bots.from_source(code, FILE), MOVE_TIME)
    except Overtime as error:
        return _explain(f"ran past its {MOVE_TIME:g} s to start", referee.where_stopped(error))
    except bots.RunError as error:
        return _explain(error.reason, error.traceback)
    except bots.BotError:
        return Fault("There is no bot here yet. Define a function move(game).")


def fault_of(forfeit: Forfeit) -> Fault:
    return _explain(forfeit.reason, forfeit.traceback)


def _explain(reason: str, traceback: str) -> Fault:
    message = f"Your bot {reason}."
    missing = re.search(r"(?m)^ModuleNotFoundError: No module named '(.*?)'.*", traceback)
    if reason == "raised ModuleNotFoundError" and missing:
        traceback = traceback[: missing.end()]  # Pyodide adds advice that does not apply here
        message = (
            f"The workshop has no module {missing[1]}. It has connect4, {', '.join(USUAL_MODULES)} "
            "and a few more. A downloaded bot can import whatever your computer has."
        )
    elif reason == "raised MemoryError":
        message = f"Your bot was stopped: it needed more than {MEGABYTES} MB of memory."
    elif reason == f"raised {TooMuchOutputError.__name__}":
        message = f"Your bot was stopped: it printed over {FLOOD:,} characters in one move."
        traceback = traceback.rstrip().rpartition("\n")[0]
    elif reason.startswith("ran past"):
        message = f"Your bot was stopped: it {reason}. Is there an endless loop?"
    elif reason.removeprefix("raised ") in ("SyntaxError", "IndentationError", "TabError"):
        message = "Python cannot read your code."
    lines = re.findall(rf'(?m)^  File "{re.escape(FILE)}", line ([0-9]+)', traceback)
    if len(traceback) > SHOWN:
        traceback = f"{traceback[: SHOWN // 2]}\n…\n{traceback[-SHOWN // 2 :]}"
    return Fault(message, traceback.rstrip(), int(lines[-1]) if lines else None)
