"""Moving everything between two devices. What arrives is merged as an imported backup is."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import assert_never

from connect4 import words
from connect4.features.transfer import view
from connect4.features.transfer.state import Moving
from connect4.features.transfer.view import Action
from connect4.friends.live import new_secret
from connect4.online.transfer import Transfer
from connect4.rules import GameError
from connect4.storage import backup
from connect4.storage.saves import Saves
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Field, Progress
from connect4.ui.browser.history import absolute
from connect4.ui.dialogs.importer.backup_box import ImportBox
from connect4.ui.dialogs.importer.backup_words import FROM_DEVICE
from connect4.ui.dialogs.share import qr_code
from connect4.ui.dialogs.share.link_box import LinkBox
from connect4.ui.routes import sent_links
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import Screen
from connect4.ui.slices import run_in_slices


class TransferScreen(Screen[Moving, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Moving.open(route))
        self._transfer: Transfer | None = None
        self._link_box = LinkBox(dom.by_id("transfer-link"))
        self._import_box = _import_box(context.saves, context.saves_changed)
        self._import_box.clear()
        self._import_box.on_busy = self._set_importing
        dom.set_text(dom.by_id("transfer-error"), "")

    def render(self) -> str:
        state, shown = self.state, view.parts(self.state)
        self.show_address(state.route)
        for part in dom.find_all(self.root, "[data-part]"):
            part.hidden = dom.data(part, "part") not in shown
        dom.set_text(dom.by_id("transfer-message"), view.message(state))
        dom.set_text(dom.by_id("check-number"), state.progress.check_number)
        dom.find(self.root, "progress", Progress).value = state.progress.share_done
        return view.TITLE()

    def close(self) -> None:
        super().close()
        self._import_box.on_busy = lambda _: None
        if self._transfer:
            self._transfer.close()

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.SHOW_CODE:
                self.apply(lambda _: Moving(new_secret(), is_host=True))
                self._connect()
            case Action.OPEN_LINK:
                self._open_pasted(dom.by_id("pasted-transfer", Field))
            case Action.CONNECT:
                self._connect()
            case Action.COPY_LINK:
                self._link_box.copy()
            case Action.CONFIRM:
                local_storage.ask_to_persist()
                if self._transfer:
                    self._transfer.confirm(self.state.progress.check_number)
            case _:
                assert_never(action)

    def _open_pasted(self, field: Field) -> None:
        try:
            route = sent_links.pasted(field.value)
        except GameError as error:
            dom.set_text(dom.by_id("transfer-error"), words.sentence(str(error)))
        else:
            field.value = ""
            self.context.navigation.go(route, replace=True)

    def _connect(self) -> None:
        link = absolute(sent_links.transfer_link(self.state.secret))
        if self.state.is_host:
            qr_code.show(self.root, link)
            self._link_box.show_text(link)
        self._transfer = Transfer(
            self.context.start_online().channel,
            self.state.secret,
            is_host=self.state.is_host,
            export=self._export,
            on_backup=self._import_box.take,
            on_change=self._progressed,
        )
        self._progressed()

    def _export(self, then: Callable[[str], None]) -> None:
        run_in_slices(backup.export(self.context.saves), dom.later, then)

    def _set_importing(self, is_importing: bool) -> None:
        self.apply(partial(replace, is_importing=is_importing))

    def _progressed(self) -> None:
        if self._transfer:
            self.apply(partial(replace, progress=self._transfer.progress))


@cache
def _import_box(saves: Saves, on_import: Callable[[], None]) -> ImportBox:
    """Return the screen's one box, which listens for as long as the page lives."""
    return ImportBox(dom.by_id("transfer-result"), saves, FROM_DEVICE, on_import)
