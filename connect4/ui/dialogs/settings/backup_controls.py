"""Export and Import."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException

from connect4.storage import backup
from connect4.storage.backup import BackupError
from connect4.storage.saves import Saves
from connect4.ui.browser import dates, dom, downloads
from connect4.ui.browser.elements import FilePicker
from connect4.ui.dialogs.settings.import_box import IMPORTING, ImportBox
from connect4.ui.dialogs.settings.view import FROM_FILE
from connect4.ui.slices import run_in_slices


class BackupControls:
    def __init__(self, saves: Saves, on_import: Callable[[], None]) -> None:
        self._saves = saves
        self._picker = dom.by_id("backup-file", FilePicker)
        self._buttons = dom.by_id("export"), dom.by_id("import")
        self._box = ImportBox(dom.by_id("backup-result"), saves, FROM_FILE, on_import)
        self._box.on_busy = self._set_busy
        dom.on_press(self._buttons[0], "button", lambda _: self._export())
        dom.on_press(self._buttons[1], "button", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: asyncio.ensure_future(self._import()))

    def clear(self) -> None:
        self._box.clear()

    def _set_busy(self, is_busy: bool) -> None:
        for button in self._buttons:
            dom.enable(button, not is_busy)

    def _export(self) -> None:
        self._box.say("Exporting…", busy=True)
        run_in_slices(backup.export(self._saves), dom.later, self._download)

    def _download(self, text: str) -> None:
        name = f"connect4-backup-{dates.today()}.json"
        downloads.save(name, text, "application/json")
        self._box.say(f"Exported as {name}.")

    async def _import(self) -> None:
        file = next(iter(self._picker.files), None)
        if file is None:
            return
        self._box.say(IMPORTING, busy=True)
        try:
            backup.check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
        except BackupError as error:
            self._box.refuse(error)
        except JsException:
            self._box.refuse("the file could not be read")
        else:
            self._box.take(data)
        self._picker.value = ""  # so that the same file can be chosen again
