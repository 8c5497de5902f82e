"""Ends a process together with all that it has started."""

import os
import signal
import sys
from contextlib import suppress

import psutil


def members(pid: int) -> list[psutil.Process]:
    """Return a process's descendants, and then the process. One that has gone has none."""
    try:
        process = psutil.Process(pid)
        return [*process.children(recursive=True), process]
    except psutil.Error:
        return []


def end(pid: int) -> None:
    """Kill the family. Its process groups also hold those whose own parents have ended."""
    for process in members(pid):
        with suppress(psutil.Error, OSError):
            if sys.platform != "win32" and os.getpgid(process.pid) == process.pid:
                os.killpg(process.pid, signal.SIGKILL)
        with suppress(psutil.Error):
            process.kill()
