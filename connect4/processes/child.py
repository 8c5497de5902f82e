"""A Python process that calls functions for its parent, one at a time."""

import os
import pickle
import signal
import subprocess
import sys
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from errno import ECHILD
from io import BufferedReader
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

import psutil

from connect4.processes import family

T = TypeVar("T")

POLL = 0.05  # seconds. Every wait is short, as on Windows Ctrl+C cannot interrupt one
FAMILY_SECONDS = 0.5  # between searches for its descendants, which go through all processes

# It imports this very package, and then searches where a new Python would.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import connect4; del sys.path[0]; "
    "from connect4.processes import inside; inside.main()"
)
_PACKAGE_PARENT = Path(__file__).absolute().parents[2]
# In a group of its own, it does not get the terminal's Ctrl+C. That is for the parent.
if sys.platform == "win32":
    _OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _OWN_GROUP: dict[str, Any] = {"process_group": 0}


class Ended(OSError):
    """The process ended before it had answered."""

    def __init__(self, last_words: str = "") -> None:
        super().__init__(ECHILD, "one of the processes was killed")
        self.last_words = last_words


class Child:
    """Its standard input is empty. `output` says where all that it prints goes, as for `Popen`."""

    def __init__(self, output: int | None = None, variables: Mapping[str, str] = {}) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _START, _PACKAGE_PARENT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=output,
            env={**os.environ, **variables},
            **_OWN_GROUP,
        )
        self.end = weakref.finalize(self, _end, self.process, os.getpid())
        """Call this to end it and its descendants. That also happens once it is out of use."""
        self._replies = SimpleQueue[Any]()
        self._family: list[psutil.Process] = []
        self._searched = -FAMILY_SECONDS
        Thread(target=_listen, args=[self.process.stdout, self._replies], daemon=True).start()

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        watch: Callable[[], None] | None = None,
    ) -> T:
        """Return or raise what the function does there. `watch` is called after each `POLL`."""
        assert self.process.stdin
        with suppress(OSError, ValueError):  # it has ended, as the reply will say
            self.process.stdin.write(pickle.dumps((function, arguments)))
            self.process.stdin.flush()
        while True:
            try:
                reply = self._replies.get(timeout=POLL)
            except Empty:
                if watch:
                    watch()
                if self.process.poll() is not None:
                    self.end()  # a descendant may be holding the pipe open
                continue
            if isinstance(reply, str):
                self._replies.put(reply)  # for any later call
                raise Ended(reply)
            result: T
            result, error = reply
            if error:
                raise error
            return result

    def pause(self, is_paused: bool) -> None:
        """Stop it and its descendants from running, or let them go on."""
        if sys.platform == "win32":
            for process in self._members():
                with suppress(psutil.Error):
                    process.suspend() if is_paused else process.resume()
        else:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGSTOP if is_paused else signal.SIGCONT)

    def megabytes(self) -> float:
        """Return the memory that it and its descendants use."""
        total = 0
        for process in self._members():
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total / 2**20

    def _members(self) -> list[psutil.Process]:
        if monotonic() - self._searched >= FAMILY_SECONDS:
            self._family, self._searched = family.members(self.process.pid), monotonic()
        return self._family


def _listen(pipe: BufferedReader, replies: SimpleQueue[Any]) -> None:
    """Pass each reply on, and at the end the text that follows them."""
    with pipe:
        try:
            while pipe.peek(1)[:1] == pickle.PROTO:
                replies.put(pickle.load(pipe))
            replies.put(pipe.read().decode(errors="replace"))
        except Exception:  # it was cut off in the middle of a reply
            replies.put("")


def _end(process: "subprocess.Popen[bytes]", parent: int) -> None:
    if os.getpid() != parent:  # this is a fork's copy of the object
        return
    if process.returncode is None:
        family.end(process.pid)
    if sys.platform != "win32":
        with suppress(OSError):  # what a process that crashed has left behind
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
