"""Export and Import."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import JsException

from connect4.engine.pausable import Pausable
from connect4.storage import backup, merge
from connect4.storage.backup import BackupError
from connect4.storage.games import Games
from connect4.ui.browser import dates, dom, downloads
from connect4.ui.browser.elements import FilePicker
from connect4.ui.dialogs.settings import view
from connect4.ui.slices import run_in_slices


class BackupControls:
    def __init__(self, games: Games, on_import: Callable[[], None]) -> None:
        self._games = games
        self._on_import = on_import
        self._is_busy = False
        self._picker = dom.by_id("backup-file", FilePicker)
        self._result = dom.by_id("backup-result")
        self._buttons = dom.by_id("export"), dom.by_id("import")
        dom.on_press(js.document, "#export", lambda _: self._export())
        dom.on_press(js.document, "#import", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: asyncio.ensure_future(self._import()))

    def clear(self) -> None:
        if not self._is_busy:
            self._say("")

    def _say(self, text: str, *, busy: bool = False) -> None:
        self._is_busy = busy
        dom.set_text(self._result, text)
        for button in self._buttons:
            dom.enable(button, not busy)

    def _export(self) -> None:
        self._say("Exporting…", busy=True)
        run_in_slices(backup.export(self._games), dom.later, self._download)

    def _download(self, text: str) -> None:
        name = f"connect4-backup-{dates.today()}.json"
        downloads.save(name, text, "application/json")
        self._say(f"Exported as {name}.")

    async def _import(self) -> None:
        file = next(iter(self._picker.files), None)
        if file is None:
            return
        self._say("Importing…", busy=True)
        try:
            backup.check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
        except BackupError as error:
            self._imported(_refusal(error))
        except JsException:
            self._imported(_refusal("the file could not be read"))
        else:
            run_in_slices(self._merge(data), dom.later, self._imported)

    def _merge(self, data: bytes) -> Pausable[str]:
        try:
            contents = yield from backup.read(data)
        except BackupError as error:
            return _refusal(error)
        return view.describe((yield from merge.merge(self._games, contents)))

    def _imported(self, message: str) -> None:
        self._picker.value = ""  # so that the same file can be chosen again
        self._say(message)
        self._on_import()


def _refusal(cause: object) -> str:
    return f"Nothing was imported: {cause}."
