"""A bot's file in a process of its own, where its accidents harm nobody else. It is no sandbox."""

import linecache
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import monotonic
from traceback import StackSummary

from connect4.api.bots import failures, host, kaggle
from connect4.api.bots.contestant import BotError, Contestant
from connect4.api.bots.failures import BotFailure, Cause
from connect4.api.bots.files import BotFile
from connect4.api.bots.loading import NoBotError, RunError
from connect4.api.bots.output import Output, plain
from connect4.api.bots.time_limit import MOVE_TIME, Limit, Usual
from connect4.api.game import Game
from connect4.processes.child import POLL, Child, Ended
from connect4.rules import Column

MEGABYTES = 2048
START_TIME = kaggle.FREE_SECONDS + kaggle.BANK  # seconds for the top level: all that Kaggle allows
GRACE = 5  # seconds, after which we end a process that its own timer has not
LONGEST_TRACEBACK = 10_000  # characters; an error may quote all of a bot's data

_BEING_RUN = "CONNECT4_BEING_RUN"  # a variable that lists the files which led to this process
_VARIABLES = {
    "PYTHONHASHSEED": "0",  # so that a set of strings has the same order in each run
    "PYTHONIOENCODING": "utf-8:replace",
    # A bot has one core, and NumPy would start a thread for each.
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
}
_FRAME = re.compile(r'(?m)^  File "(.*)", line (\d+) in (.*)$')  # as `faulthandler` writes it


class BotProcess(Contestant):
    """It runs only in its own turns, and is started again for the game after it has ended."""

    def __init__(self, file: BotFile, seed: str, limit: Limit, *, is_quiet: bool = False) -> None:
        """Start it, or raise `BotError`. Unless it `is_quiet`, what it prints goes to stderr."""
        super().__init__()
        self._file, self._is_quiet = file, is_quiet
        self._child: Child | None = None
        self._output: Output | None = None
        self._seed: str | None = None  # of a game in which it has not yet moved
        self._is_fresh = False  # whether it has played no game since it was started
        self._checked = 0.0  # when its memory was last measured
        if str(file.path) in os.environ.get(_BEING_RUN, "").split("\n"):
            advice = 'put that line under if __name__ == "__main__":'
            raise BotError(f"{file.name} runs itself: {advice}")
        if failure := self._start(seed, limit):
            raise RunError(file.name, failure)

    def begin(self, seed: str) -> None:
        self._seed = seed

    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        seed, self._seed = self._seed, None
        if not self._child and (failure := self._start(seed or "", limit)):
            return failure
        if self._is_fresh and self.is_kaggles:
            seed = None  # its top level is part of this game, and may have set a seed of its own
        self._is_fresh = False
        usual = START_TIME if self.is_kaggles else MOVE_TIME
        seconds = usual if isinstance(limit, Usual) else limit
        answer = self._ask(seconds, host.move, game, limit, seed)
        assert isinstance(answer, int | BotFailure)
        if isinstance(answer, BotFailure) and self.is_kaggles:
            return kaggle.on_its_clock(answer, limit)
        return answer

    def close(self) -> None:
        if self._child:
            self._child.end()
        if self._output:
            self._output.join(1)
        self._child = self._output = None

    def _start(self, seed: str, limit: Limit) -> BotFailure | None:
        running = f"{os.environ.get(_BEING_RUN, '')}\n{self._file.path}"
        output = subprocess.DEVNULL if self._is_quiet else subprocess.PIPE
        self._child, self._is_fresh = Child(output, {**_VARIABLES, _BEING_RUN: running}), True
        if pipe := self._child.process.stderr:
            self._output = Output(pipe)
            self._output.start()
        seconds = START_TIME if isinstance(limit, Usual) else limit and max(limit, START_TIME)
        answer = self._ask(seconds, host.load, self._file, seed, seconds)
        if isinstance(answer, host.Loaded):
            self.is_kaggles = answer.is_kaggles
            return None
        self.close()
        if not isinstance(answer, BotFailure):
            raise NoBotError(self._file.name)
        return answer

    def _ask(
        self, seconds: float | None, function: Callable[..., host.Reply], *arguments: object
    ) -> object:
        """Let the process run for one call, and return its answer or its failure."""
        child, polls = self._child, count(1)
        assert child
        if self._output:
            self._output.printed = 0
        stopped_for: Cause | None = None

        def watch() -> None:
            nonlocal stopped_for
            # Counting the polls leaves out any time for which this process was itself stopped.
            is_late = seconds is not None and next(polls) * POLL > seconds + GRACE
            if stopped_for:
                child.end()
            elif is_late or self._is_too_large(child):
                stopped_for = Cause.TIME if is_late else Cause.MEMORY_LIMIT
                if sys.platform != "win32":
                    child.process.send_signal(signal.SIGUSR1)  # it writes where it is, and ends

        try:
            child.pause(False)
            reply = child.call(function, *arguments, watch=watch)
            child.pause(True)
        except Ended as ended:
            return self._last_failure(child, stopped_for, ended.last_words, seconds)
        except BaseException:
            self.close()
            raise
        self.uses_engine |= reply.uses_engine
        for warning in reply.warnings:
            self.warn(warning)
        if stopped_for or self._is_too_large(child):
            return self._last_failure(child, stopped_for or Cause.MEMORY_LIMIT, "", seconds)
        return self._local(reply.answer) if isinstance(reply.answer, BotFailure) else reply.answer

    def _is_too_large(self, child: Child) -> bool:
        """Measure its memory, but no more often than every half `POLL`."""
        if monotonic() - self._checked < POLL / 2:
            return False
        self._checked = monotonic()
        return child.megabytes() > MEGABYTES

    def _last_failure(
        self, child: Child, cause: Cause | None, last_words: str, seconds: float | None
    ) -> BotFailure:
        """End the process, and return why. Its last words are the stacks of its threads."""
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(0 if cause else 1)
        self.close()
        if cause is Cause.MEMORY_LIMIT:
            subject = f"{MEGABYTES:,}"
        elif cause or last_words.startswith("Timeout"):
            cause, subject = Cause.TIME, f"{seconds or 0:g}"
        else:
            cause, status = Cause.CRASH, child.process.returncode
            subject = str(signal.strsignal(-status)) if status < 0 else f"exit status {status}"
        return self._local(failures.stopped_at(_stack(last_words), cause, subject))

    def _local(self, failure: BotFailure) -> BotFailure:
        """Return the failure fit to print, with the bot's own files named from its folder."""
        folder = f"{self._file.path.parent}{os.sep}"
        text = failure.traceback.replace(f'"{folder}', '"')
        if len(text) > LONGEST_TRACEBACK:
            text = f"{text[: LONGEST_TRACEBACK // 2]}\n…\n{text[-LONGEST_TRACEBACK // 2 :]}"
        return replace(failure, traceback=plain(text), message=failure.message[:LONGEST_TRACEBACK])


def _stack(dump: str) -> StackSummary:
    """Return the stack of the main thread, which `faulthandler` writes last, innermost first."""
    linecache.checkcache()
    frames = reversed(_FRAME.findall(dump.rpartition("(most recent call first)")[2]))
    # It writes what is not ASCII as escapes, and a backslash as it is.
    escape = re.compile(r"\\(?:x[89a-f][0-9a-f]|u[0-9a-f]{4})")
    return StackSummary.from_list(
        (escape.sub(lambda found: chr(int(found[0][2:], 16)), file), int(line), name, None)
        for file, line, name in frames
        if file != "<string>"
    )
