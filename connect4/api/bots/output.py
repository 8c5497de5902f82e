"""Copies what a bot's process prints to our standard error, so that it cannot garble a terminal."""

import re
import sys
from contextlib import suppress
from threading import Thread
from typing import IO

FLOOD = 100_000  # bytes that are shown for one move
_TERMINAL_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Output(Thread):
    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self.printed = 0  # bytes in this move

    def run(self) -> None:
        with self._pipe:
            while line := self._pipe.readline(FLOOD):
                before, self.printed = self.printed, self.printed + len(line)
                if before <= FLOOD:
                    cut = "\n[The rest of this move's output is left out.]\n"
                    text = plain(line.decode(errors="replace"))
                    with suppress(OSError, ValueError):
                        sys.stderr.write(text + cut if self.printed > FLOOD else text)


def plain(text: str) -> str:
    """Return the text without the codes that clear a terminal, or move its cursor."""
    return _TERMINAL_CODES.sub("", text)
