"""How a bot failed, as data: a cause, and a traceback without the package's own calls."""

import threading
from dataclasses import dataclass, field
from enum import Enum, auto
from traceback import StackSummary, TracebackException, extract_tb


class Overtime(BaseException):
    """A bot ran out of time. Like `KeyboardInterrupt`, it passes through `except Exception`."""

    stack: StackSummary | None = None  # where the bot was, if it ran in another thread


class OutOfMemoryError(MemoryError):
    """Raised where a host limits a bot's memory, which may leave none for a traceback."""

    def __init__(self, stack: StackSummary) -> None:
        super().__init__()
        self.stack = stack  # where the bot was


class TooMuchOutputError(Exception):
    """Raised by `print`, where a host limits a bot's output."""


class Cause(Enum):
    ERROR = auto()  # any exception that has no cause of its own below
    SYNTAX = auto()
    MISSING_MODULE = auto()
    MEMORY = auto()
    OUTPUT = auto()
    TIME = auto()
    BANK = auto()  # a Kaggle agent has used up its spare time
    CRASH = auto()  # its process has ended
    MEMORY_LIMIT = auto()  # its process was ended for its size
    FULL_COLUMN = auto()
    NO_SUCH_COLUMN = auto()
    NO_RETURN = auto()
    NOT_AN_INTEGER = auto()


_RAISED = {SyntaxError: Cause.SYNTAX, MemoryError: Cause.MEMORY, TooMuchOutputError: Cause.OUTPUT}
_STOPPED = {
    Cause.TIME: "ran past its {} s for a move",
    Cause.BANK: "used up its {} s of overage time",
    Cause.CRASH: "ended its process ({})",
    Cause.MEMORY_LIMIT: "needed more than {} MB of memory",
}
_RETURNED = {
    Cause.FULL_COLUMN: "that column is full",
    Cause.NO_SUCH_COLUMN: "there is no such column",
    Cause.NO_RETURN: "is a return missing?",
    Cause.NOT_AN_INTEGER: "that is not an integer",
}


@dataclass(frozen=True, slots=True)
class BotFailure:
    cause: Cause
    subject: str  # the value returned, the limit passed, the module missed, or the exception
    traceback: str = ""
    places: tuple[tuple[str, int | None], ...] = ()  # the traceback's files and lines, in order
    message: str = field(default="", compare=False)  # the exception's own, as in "KeyError: 3"

    @property
    def reason(self) -> str:
        """What the bot did, in words that follow "it", such as "raised KeyError"."""
        if self.cause in _RETURNED:
            return f"returned {self.subject} for a column from 0 to 6 ({_RETURNED[self.cause]})"
        if self.cause in _STOPPED:
            return _STOPPED[self.cause].format(self.subject)
        is_import = self.cause is Cause.MISSING_MODULE
        return f"raised {ModuleNotFoundError.__name__ if is_import else self.subject}"

    @property
    def reason_at_start(self) -> str:
        """The same as `reason`, for a failure of the code's top level."""
        return (
            f"ran past its {self.subject} s to start" if self.cause is Cause.TIME else self.reason
        )


def raised(error: BaseException) -> BotFailure:
    """Return the failure of a bot that raised an exception."""
    if isinstance(error, OutOfMemoryError):
        return stopped_at(error.stack, Cause.MEMORY, MemoryError.__name__)
    described = TracebackException.from_exception(error)
    described.stack = _bots_own(described.stack)
    places = [(frame.filename, frame.lineno) for frame in described.stack]
    cause = next((_RAISED[kind] for kind in _RAISED if isinstance(error, kind)), Cause.ERROR)
    subject = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    elif isinstance(error, ModuleNotFoundError) and error.name:
        cause, subject = Cause.MISSING_MODULE, error.name
        described.__notes__ = None  # Pyodide adds advice on installing, which a bot cannot follow
    # A syntax error's message comes after its place, which is indented.
    lines = (line.strip() for line in described.format_exception_only() if not line.startswith(" "))
    return BotFailure(cause, subject, "".join(described.format()), tuple(places), next(lines, ""))


def stopped(overtime: Overtime, seconds: float | None) -> BotFailure:
    """Return the failure of a bot that ran out of time, with the place where it was stopped."""
    stack = overtime.stack or extract_tb(overtime.__traceback__)
    return stopped_at(stack, Cause.TIME, f"{seconds:g}")


def stopped_at(stack: StackSummary, cause: Cause, subject: str) -> BotFailure:
    """Return the failure of a bot that raised nothing, from the stack that it had."""
    stack = _bots_own(stack)
    text = "".join(["Traceback (most recent call last):\n", *stack.format()]) if stack else ""
    return BotFailure(cause, subject, text, tuple((f.filename, f.lineno) for f in stack))


def _bots_own(stack: StackSummary) -> StackSummary:
    here = _bots_own.__code__.co_filename  # in a browser, `__file__` is not what frames have
    ours = here[: -len("api/bots/failures.py")], threading.__file__, "_pyodide/"
    return StackSummary.from_list([frame for frame in stack if not frame.filename.startswith(ours)])
