"""What a `Child` runs: it makes each call that it is sent, and sends back the outcome."""

import os
import pickle
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

replies: BinaryIO
"""The pipe to the parent. Text that is written to it reaches the parent as `Ended.last_words`."""


def main() -> None:
    global replies
    # The pipes move aside, so that `input`, `print` and other programs cannot reach them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls = SimpleQueue[Any]()
    Thread(target=_listen, args=[requests, calls], daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            reply = pickle.dumps((function(*arguments), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            reply = pickle.dumps((None, error))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            _end()


def _listen(requests: BinaryIO, calls: SimpleQueue[Any]) -> None:
    """Pass the calls on. The pipe closes when the parent ends, even if it was killed."""
    try:
        while True:
            calls.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    _end()


def _end() -> None:
    from connect4.processes import family  # only now, as it would slow every start

    family.end(os.getpid())
