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
from connect4.features.workshop import tracebacks

FILES = BOT_FILE, RIVAL_FILE = "bot.py", "rival.py"  # what tracebacks call the code
FLOOD = 100_000  # characters in one move
SHOWN = 10_000  # characters, of the output and of a traceback
LONGEST_MESSAGE = 200  # characters of an exception's message. The traceback has the rest
MEGABYTES = 256  # of memory, Python's own included
USUAL_MODULES = "math", "random", "statistics", "functools", "itertools", "collections", "time"


@dataclass(frozen=True, slots=True)
class BotSource:
    """A bot's code, as one side of a run. Each has its own globals, even with the same code."""

    code: str
    file: str  # one of `FILES`
    name: str  # what messages call it, at the start of a sentence


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a run has stopped."""

    message: str
    traceback: str = ""
    line: int | None = None  # the last one of the bot's that the traceback names
    file: str = ""  # that of the source which the line is in


class BotOutput(io.TextIOBase):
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


OUTPUT = BotOutput()  # there is only one, as a bot may hold on to `sys.stdout`
_warned: set[str] = set()  # the lines that this worker's run has shown


@contextmanager
def capturing() -> Iterator[None]:
    stdin, sys.stdin = sys.stdin, io.StringIO()
    try:
        with redirect_stdout(OUTPUT), redirect_stderr(OUTPUT):
            yield
    finally:
        sys.stdin = stdin


@cache  # a worker serves one run, so the code's top level runs once for it
def load(source: BotSource) -> Contestant | Fault:
    """Run a source's top level, and return its bot or what went wrong."""
    try:
        return time_limit.call(lambda: loading.from_source(source.code, source.file), MOVE_TIME)
    except Overtime as error:
        return explain(failures.stopped(error, MOVE_TIME), source, is_loading=True)
    except loading.RunError as error:
        return explain(error.failure, source, is_loading=True)
    except loading.NoBotError:
        return Fault(f"{source.name} cannot play yet. Define a function move(game).")


def take_output(source: BotSource, bot: Contestant | Fault) -> str:
    """Return what was printed since the last call, followed by any new warnings about the bot."""
    warnings = [] if isinstance(bot, Fault) else bot.warnings
    lines = [f"{source.name} has a warning. {warning}\n" for warning in warnings]
    new, text = [line for line in lines if line not in _warned], OUTPUT.take()
    _warned.update(new)
    if new and text and not text.endswith("\n"):
        text += "\n"
    return text + "".join(new)


def explain(failure: BotFailure, source: BotSource, *, is_loading: bool = False) -> Fault:
    """Return a failure in the workshop's words, which lead with the bot, its line and the cause."""
    lines = (line for file, line in reversed(failure.places) if file == source.file)
    line = next(lines, None)
    traceback = failure.traceback.rstrip()
    if failure.cause is Cause.OUTPUT:
        traceback = traceback.rpartition("\n")[0]  # the last line names our own exception
    if len(traceback) > SHOWN:  # it is cut between lines, so that marks stay under their code
        start, end = traceback[: SHOWN // 2], traceback[-SHOWN // 2 :]
        traceback = "\n".join([start.rsplit("\n", 1)[0], "…", end.split("\n", 1)[-1]])
    what = _what_happened(failure, f" at line {line}" if line else "", is_loading)
    return Fault(f"{source.name} {what}", tracebacks.folded(traceback), line, source.file)


def _what_happened(failure: BotFailure, at_line: str, is_loading: bool) -> str:
    """Return the words that follow the bot's name."""
    stopped, failed = f"was stopped{at_line}: it", f"failed{at_line}."
    match failure.cause:
        case Cause.MISSING_MODULE:
            return (
                f"{failed} The workshop has no module {failure.subject}. "
                f"It has connect4, {', '.join(USUAL_MODULES)} and a few more. "
                "A downloaded bot can import whatever your computer has."
            )
        case Cause.MEMORY:
            return f"{stopped} needed more than {MEGABYTES} MB of memory."
        case Cause.OUTPUT:
            return f"{stopped} printed over {FLOOD:,} characters in one move."
        case Cause.TIME:
            late = failure.reason_at_start if is_loading else failure.reason
            return f"{stopped} {late}. Is there an endless loop?"
        case Cause.ERROR if failure.subject == RecursionError.__name__:
            return f"{failed} RecursionError: its calls went too deep. Does the recursion ever end?"
        case Cause.ERROR | Cause.SYNTAX if failure.message:
            is_cut = len(failure.message) > LONGEST_MESSAGE
            return f"{failed} {failure.message[:LONGEST_MESSAGE]}{'…' if is_cut else ''}"
    return f"{failure.reason}."
