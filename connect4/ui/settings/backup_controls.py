"""Export and Import."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import JsException, to_js

from connect4 import words
from connect4.storage import backup
from connect4.storage.backup import BackupError, Merged
from connect4.storage.saves import Saves
from connect4.ui import dom


class BackupControls:
    def __init__(self, saves: Saves, on_import: Callable[[], None]) -> None:
        self._saves = saves
        self._on_import = on_import
        self._picker, self._result = dom.by_id("backup-file"), dom.by_id("backup-result")
        dom.on(dom.by_id("export"), "click", lambda _: self._export())
        dom.on(dom.by_id("import"), "click", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: asyncio.ensure_future(self._import()))

    def _export(self) -> None:
        name = f"connect4-backup-{js.Date.new().toISOString()[:10]}.json"
        blob = js.Blob.new(
            to_js([backup.export(self._saves)]), dom.options(type="application/json")
        )
        url = js.URL.createObjectURL(blob)
        dom.create("a", href=url, download=name).click()
        dom.later(60, lambda: js.URL.revokeObjectURL(url))
        dom.set_text(self._result, f"Exported as {name}.")

    async def _import(self) -> None:
        if self._picker.files.length == 0:
            return
        file = self._picker.files.item(0)
        dom.set_text(self._result, "Importing…")
        try:
            backup.check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
            message = _describe(backup.merge(self._saves, backup.read(data)))
        except BackupError as error:
            message = f"Nothing was imported: {error}."
        except JsException:
            message = "Nothing was imported: the file could not be read."
        self._picker.value = ""  # so that the same file can be chosen again
        dom.set_text(self._result, message)
        self._on_import()


def _describe(merged: Merged) -> str:
    if not merged.anything:
        return "Nothing new: all of that file is here already."
    counts = {"past game": merged.games, "puzzle": merged.puzzles}
    added = [words.count(number, noun) for noun, number in counts.items() if number]
    added += ["the saved game"] * merged.current
    return f"Imported: {', '.join(added)}." if added else "Imported."
