"""Shows what a file of games holds, and keeps it on a yes. A backup is merged, as in Settings."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from connect4.engine.pausable import Pausable
from connect4.language import _, ngettext, pgettext
from connect4.rules import GameError
from connect4.storage.saves import Saves
from connect4.text.reading import Counting
from connect4.ui.browser import dates, dom, local_storage
from connect4.ui.browser.elements import Dialog, Field, FilePicker, Progress
from connect4.ui.dialogs.importer import chosen_file, session, state, view
from connect4.ui.dialogs.importer.backup_box import ImportBox
from connect4.ui.dialogs.importer.backup_words import FROM_FILE, REFUSED
from connect4.ui.dialogs.importer.session import Kept
from connect4.ui.dialogs.importer.state import Found
from connect4.ui.slices import SLICE, run_in_slices

T = TypeVar("T")


class ImportDialog:
    def __init__(self, saves: Saves, saves_changed: Callable[[], None]) -> None:
        self._saves, self._saves_changed = saves, saves_changed
        self._dialog, self._result = dom.by_id("importer", Dialog), dom.by_id("importer-result")
        self._picker = dom.by_id("importer-file", FilePicker)
        self._bar = dom.by_id("importer-progress", Progress)
        self._faults = dom.by_id("importer-faults", Field)
        self._choose, self._switch = dom.by_id("importer-choose"), dom.by_id("importer-switch")
        self._keep, self._see = dom.by_id("importer-keep"), dom.by_id("importer-see")
        self._box = ImportBox(dom.by_id("importer-backup"), saves, FROM_FILE, saves_changed)
        self._box.on_busy = lambda is_busy: dom.enable(self._choose, not is_busy)
        self._text, self._found, self._progress = "", Found(from_zero=False), 0.0
        self._cancel: Callable[[], None] = lambda: None
        self._on_kept: Callable[[], None] = lambda: None
        dom.on_press(self._choose, "button", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: self._read_file())
        dom.on(self._switch, "click", lambda _: self._find(from_zero=not self._found.from_zero))
        dom.on(self._keep, "click", lambda _: self._keep_all())
        dom.on(self._dialog, "close", lambda _: self._closed())

    def open(self) -> None:
        self._reset()
        self._dialog.showModal()

    def open_text(self, text: str, on_kept: Callable[[], None] = lambda: None) -> None:
        """Offer to keep the games in a text, and call `on_kept` if none of it is left out."""
        self.open()
        self._on_kept = on_kept
        self._read_text(text)

    def _read_file(self) -> None:
        self._reset()
        chosen_file.read(self._picker, self._box.take, self._read_text, self._refuse)

    def _read_text(self, text: str) -> None:
        self._text = text
        self._find(from_zero=None)

    def _reset(self) -> None:
        self._say("")
        self._box.clear()
        self._faults.hidden, self._on_kept = True, lambda: None

    def _find(self, from_zero: bool | None) -> None:
        def work() -> Pausable[Found | GameError]:
            try:
                return (yield from state.find(self._text, from_zero, self._progressed))
            except GameError as error:
                return error

        self._run(pgettext("a file of games", "Reading…"), work(), self._show_found)

    def _show_found(self, found: Found | GameError) -> None:
        if isinstance(found, GameError):
            self._refuse(found)
            return
        self._found = found
        self._say(view.describe_found(found))
        self._faults.value, self._faults.hidden = view.faults(found), not found.faults
        if found.countings[Counting.EITHER]:
            # Translators: a button. {lowest} is 0 or 1, the number of the first column in a file.
            switch = _("Count from {lowest}", lowest=1 if found.from_zero else 0)
            dom.show_text(self._switch, switch)
        if found.studies:
            # Translators: a button, which stores the games that were found in a file.
            keep = ngettext("Keep {n} game", "Keep {n} games", len(found.studies))
            dom.show_text(self._keep, keep)
            self._keep.focus()

    def _keep_all(self) -> None:
        local_storage.ask_to_persist()
        work = session.keep(self._saves, self._found, dates.now(), self._progressed)
        self._run(pgettext("storing imported games", "Keeping…"), work, self._show_kept)

    def _show_kept(self, kept: Kept) -> None:
        self._say(view.describe_kept(kept))
        self._see.hidden = False
        self._see.focus()
        if not (kept.left_out or self._found.faults):
            self._on_kept()

    def _run(self, doing: str, work: Pausable[T], on_done: Callable[[T], None]) -> None:
        self._say(doing)
        self._choose.focus()
        self._bar.hidden, self._bar.value = False, 0
        self._cancel = run_in_slices(work, dom.later, on_done, self._paused, first_slice=SLICE)

    def _progressed(self, share: float) -> None:
        self._progress = share

    def _paused(self) -> None:
        self._bar.value = self._progress

    def _refuse(self, cause: object) -> None:
        self._say(REFUSED(cause=cause))

    def _say(self, text: str) -> None:
        """Show a text, and stop any work under way. What that has kept so far stays."""
        self._cancel()
        dom.set_text(self._result, text)
        for part in self._bar, self._switch, self._keep, self._see:
            part.hidden = True

    def _closed(self) -> None:
        if not self._dialog.open:
            self._cancel()
            self._text, self._found = "", Found(from_zero=False)
            self._saves_changed()


import_dialog = cache(ImportDialog)
"""The page has one, which is made when it is first needed."""
