"""Keeps the last run for as long as the tab lives, so that Back and reload still show it."""

import json
from contextlib import suppress

import js
from pyodide.ffi import JsException

from connect4.features.workshop.run import Run
from connect4.storage.store import PREFIX
from connect4.worker import protocol

KEY = f"{PREFIX}last-run"


def keep(bot_id: str, run: Run) -> None:
    """Keep the run as stopped, because only Run may start code."""
    message = protocol.encode(protocol.Reply(0, run.stop()))
    with suppress(JsException):  # the storage is blocked or full
        js.sessionStorage.setItem(KEY, json.dumps([_owner(bot_id), message]))


def find(bot_id: str) -> Run | None:
    with suppress(JsException):
        owner, message = json.loads(js.sessionStorage.getItem(KEY) or '["", ""]')
        reply = protocol.decode(message) if owner == _owner(bot_id) else None
        if isinstance(reply, protocol.Reply) and isinstance(reply.body, Run):
            return reply.body
    return None


def _owner(bot_id: str) -> str:
    """Another release might not be able to read it."""
    return f"{js.document.documentElement.dataset.release} {bot_id}"
