"""Shows what takes the room, with a button to remove each import."""

from collections.abc import Callable
from datetime import date
from functools import cache

from connect4.engine.pausable import Pausable
from connect4.language import _, pgettext
from connect4.storage import usage
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES, time_in
from connect4.storage.usage import Share, Sort
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Element
from connect4.ui.dialogs.question.dialog import QuestionDialog
from connect4.ui.dialogs.storage import view
from connect4.ui.slices import run_in_slices


class StorageDialog:
    def __init__(
        self, saves: Saves, question: QuestionDialog, delete: Callable[[Pausable[None]], None]
    ) -> None:
        self._saves, self._question, self._delete = saves, question, delete
        self._dialog, self._list = dom.by_id("storage", Dialog), dom.by_id("storage-shares")
        self._total, self._progress = dom.by_id("storage-total"), dom.by_id("storage-progress")
        self._shares: list[Share] = []
        self._cancel: Callable[[], None] = lambda: None
        dom.on_press(self._list, "button", self._ask_to_remove)

    def open(self) -> None:
        self._dialog.showModal()
        self._measure()

    def _measure(self) -> None:
        self._wait(_("Measuring…"))
        self._cancel = run_in_slices(usage.survey(self._saves.store), dom.later, self._show)

    def _wait(self, text: str) -> None:
        self._cancel()
        dom.set_text(self._total, text)
        self._progress.hidden = False
        self._list.replaceChildren()
        dom.by_id("storage-title").focus()

    def _show(self, shares: list[Share]) -> None:
        self._shares, self._progress.hidden = shares, True
        dom.set_text(self._total, view.total(shares, self._saves.store.failure))
        self._list.replaceChildren(*(_row(share, place) for place, share in enumerate(shares)))

    def _ask_to_remove(self, button: Element) -> None:
        share = self._shares[int(dom.data(button, "place"))]

        def remove() -> Pausable[None]:
            self._wait(_("Removing…"))
            yield from self._saves.delete(STUDIES, share.keys)
            self._measure()

        self._question.ask(view.before_removing(share, _day(share)), lambda: self._delete(remove()))


def _title(share: Share) -> str:
    if share.sort is not Sort.IMPORT:
        return view.TITLES[share.sort]()
    return view.import_title(share, _day(share))


def _day(share: Share) -> date:
    """Return the day of an import."""
    milliseconds = time_in(share.keys[-1].removeprefix(STUDIES.key))
    return date.fromtimestamp(milliseconds // 1000)


def _row(share: Share, place: int) -> Element:
    name = f"storage-share-{place}"
    parts = dom.create("b", _title(share)), " ", dom.create("small", view.size(share.size))
    row = dom.create("li", dom.create("p", *parts, id=name))
    if share.sort is Sort.IMPORT:
        label, style = pgettext("button", "Remove"), "quiet danger"
        row.append(
            dom.create("button", label, class_=style, data_place=place, aria_describedby=name)
        )
    return row


storage_dialog = cache(StorageDialog)
"""The page has one, which is made when it is first needed."""
