"""Starts the page, and keeps what the next visit will show up to date."""

import json

import js

from connect4.features.game.state import AI_DELAY
from connect4.startup import early_presses
from connect4.ui.browser import dates, dom
from connect4.ui.shell.context import Context
from connect4.ui.shell.main import Shell
from connect4.ui.shell.notices import Topic

QUIET = 1  # seconds without a change, after which the next visit is stored


class NextVisitKeeper:
    """Stores the next visit once the page is quiet, or at once when the page is being left."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._changes = self._kept = 0  # how many there have been, and how many of them are stored
        self._is_waiting = False
        dom.on(js.window, "pagehide", lambda _: self._keep())
        dom.on(js.document, "visibilitychange", lambda _: self._keep())

    def changed(self) -> None:
        """Note a change. An import makes thousands, so they share one timer."""
        self._changes += 1
        if not self._is_waiting:
            self._wait()

    def _wait(self) -> None:
        def waited() -> None:
            self._is_waiting = False
            if count == self._changes:
                self._keep()
            else:
                self._wait()

        self._is_waiting, count = True, self._changes
        dom.later(QUIET, waited)

    def _keep(self) -> None:
        if self._context.has_started and self._kept != self._changes:
            from connect4.startup import next_visit

            self._kept, context, page = self._changes, self._context, js.document.documentElement
            next_visit.keep(
                context.games, context.history, dates.today(), page.dataset.release, page.lang
            )


def main() -> None:
    """Start the page. index.html calls this."""
    shell = Shell()
    context, keeper = shell.context, NextVisitKeeper(shell.context)
    shell.on_change = keeper.changed
    done = early_presses.carry_out(context.games, json.loads(js.earlyPresses()))
    js.forgetEarlyPresses()
    context.has_waited = dates.now() - done.last_disc >= AI_DELAY * 1000
    shell.start()
    if done.note:
        context.notices.show(Topic.LINK, done.note)
