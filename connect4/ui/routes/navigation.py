"""The address bar and the Back button. `ui/browser/history.py` connects them to a real browser."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from connect4.ui.routes.route import Route
from connect4.worker.client import Later

# An entry of the history may carry a note. It survives a reload, but not a copied link.
FOLLOWED = "followed"  # the entry was reached from another of our screens
DIALOG = "dialog"  # the entry stands for an open dialog, so that Back closes that and does no more
RETRY_AFTER = 1  # seconds


class Tab(Protocol):
    """The history and the dialogs of a browser's tab."""

    def address(self) -> Route: ...

    def note(self) -> str: ...

    def push(self, route: Route, note: str) -> bool:
        """Add an entry, and say whether the browser did. Safari refuses when it comes too often."""

    def replace(self, route: Route) -> bool:
        """Change the address of the current entry, and say whether the browser did."""

    def back(self) -> None:
        """Ask to go back. The browser does so later, and then `Navigation.moved` is called."""

    def scroll(self) -> float: ...

    def has_dialog(self) -> bool: ...

    def close_dialogs(self) -> None: ...


class _Do(Enum):
    PUSH = auto()
    PUSH_DIALOG = auto()
    REPLACE = auto()
    LEAVE_DIALOG = auto()
    BACK = auto()


class _Change(NamedTuple):
    do: _Do
    route: Route


class Navigation:
    """Changes to the history are made in order. One that cannot be made yet waits its turn."""

    def __init__(self, tab: Tab, later: Later) -> None:
        self.on_route: Callable[[Route], None] = lambda _: None
        self.route = tab.address()
        self.was_pressed = False  # a press led here, and not Back, Forward, a reload or a new tab
        self.was_followed = bool(tab.note())  # a press in this tab once made this entry
        self.scroll = 0.0  # how far down the page was, if Back has returned to it
        self._tab, self._later = tab, later
        self._scrolls: dict[str, float] = {}  # by address
        self._waiting: deque[_Change] = deque()
        self._is_leaving_dialog = self._will_retry = False
        self._written = self.route  # the address that the browser's current entry really has
        self._corrections: dict[str, Route] = {}  # for entries that were left with an old address
        # The address of the entry below, while a dialog's is on top. A reload may begin on one.
        self._under_dialog = self.route if tab.note() == DIALOG else None
        self.dialogs_changed()

    def go(self, route: Route, *, replace: bool = False) -> None:
        """Open another screen, as a press asks."""
        self._close_dialogs()
        self._scrolls[self.route.url], self.scroll = self._tab.scroll(), 0
        if replace or route == self.route:
            self.amend(route)
        else:
            self.route, self.was_followed = route, True
            self._change(_Do.PUSH)
        self.was_pressed = True
        self.on_route(route)

    def back(self) -> None:
        """Go to the screen that we came from. A link that was opened afresh may name one."""
        self._close_dialogs()
        if self.was_followed:
            self._change(_Do.BACK)
        else:
            self.go(self.route.above, replace=True)

    def amend(self, route: Route) -> None:
        """Bring the address up to date with the screen, which stays as it is."""
        self.route = route
        if self._waiting and self._waiting[-1].do is _Do.REPLACE:
            self._waiting.pop()
        self._change(_Do.REPLACE)

    def dialogs_changed(self) -> None:
        """Give an open dialog an entry of its own, and leave that entry when the dialog closes."""
        if self._tab.has_dialog() == (self._under_dialog is not None):
            return
        if self._under_dialog is None:
            self._under_dialog = self.route
            self._change(_Do.PUSH_DIALOG)
        else:
            self._under_dialog = None
            self._change(_Do.LEAVE_DIALOG)
            self._change(_Do.REPLACE)  # the address may have changed while the dialog was open

    def moved(self) -> None:
        """Follow the browser, which has gone to another entry."""
        left, address = self._written, self._tab.address()
        self._written = address
        if self._is_leaving_dialog:
            self._is_leaving_dialog, self.was_followed = False, bool(self._tab.note())
            self._write()
            return
        if self._waiting and self._waiting[0].do is _Do.REPLACE:
            self._corrections[left.url] = self._waiting[0].route
        self._waiting.clear()
        under_dialog, self._under_dialog = self._under_dialog, None
        self._tab.close_dialogs()
        if self._tab.note() == DIALOG:  # Forward, to a dialog that is gone
            self._tab.back()
        elif address == under_dialog:
            self.amend(self.route)
        else:
            self.route, self.was_pressed, self.was_followed = address, False, bool(self._tab.note())
            if address.url in self._corrections:
                self.amend(self._corrections.pop(address.url))
            self.scroll = self._scrolls.pop(self.route.url, 0)
            self.on_route(self.route)

    def _close_dialogs(self) -> None:
        self._tab.close_dialogs()
        self.dialogs_changed()

    def _change(self, do: _Do) -> None:
        self._waiting.append(_Change(do, self.route))
        self._write()

    def _write(self) -> None:
        while self._waiting and not self._is_leaving_dialog:
            if not self._make(self._waiting[0]):
                if not self._will_retry:
                    self._will_retry = True
                    self._later(RETRY_AFTER, self._retry)
                return
            self._waiting.popleft()

    def _retry(self) -> None:
        self._will_retry = False
        self._write()

    def _make(self, change: _Change) -> bool:
        """Make one change, and say whether the browser took it."""
        tab, (do, route) = self._tab, change
        if do in (_Do.BACK, _Do.LEAVE_DIALOG):
            self._is_leaving_dialog = do is _Do.LEAVE_DIALOG and tab.note() == DIALOG
            if do is _Do.BACK or self._is_leaving_dialog:
                tab.back()
            return True
        note = DIALOG if do is _Do.PUSH_DIALOG else FOLLOWED
        if is_made := tab.replace(route) if do is _Do.REPLACE else tab.push(route, note):
            self._written = route
            self.was_followed |= do is _Do.PUSH
        return is_made
