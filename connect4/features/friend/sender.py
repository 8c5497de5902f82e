"""The ways in which a link leaves the device: the share sheet, the clipboard and a QR code."""

from collections.abc import Callable

import js

from connect4.features.friend import message
from connect4.features.friend.state import Friends
from connect4.friends.shared import SharedGame
from connect4.language import Message
from connect4.ui.browser import dom, promises
from connect4.ui.browser.elements import Dialog
from connect4.ui.browser.history import absolute
from connect4.ui.dialogs.share import qr_code
from connect4.ui.dialogs.share.link_box import MESSAGE, LinkBox, to_clipboard
from connect4.ui.words import friend_words


class Sender:
    def __init__(self, apply: Callable[[Callable[[Friends], Friends]], None]) -> None:
        self._apply = apply
        self._dialog = dom.by_id("qr-code", Dialog)
        self._invitation_box = LinkBox(dom.by_id("invitation-link"))
        self._message_box = LinkBox(dom.by_id("friend-message"))
        self._link_box = LinkBox(dom.find(self._dialog, ".link-box"))
        self._shown: SharedGame | None = None
        self._in_dialog: SharedGame | None = None

    def show(self, state: Friends) -> None:
        """Show an online invitation, and hide a message for copying once the game has moved on."""
        if state.held.shared != self._shown:
            self._shown = state.held.shared
            self._message_box.show(None)
        self._invitation_box.show(state.link_to_send if state.held.is_inviting else None)
        was_inviting = self._in_dialog and self._in_dialog.live and self._in_dialog.live.free_seat
        if was_inviting and not state.held.is_inviting:
            self._in_dialog = None
            self._dialog.close()  # the friend has scanned it, and joined

    def send(self, state: Friends) -> None:
        # The link goes within the text, as some apps drop the text if a link is given beside it.
        text = message.compose(state.held, absolute(state.link_to_send.url))

        def shared(failure: str) -> None:
            if not failure and "Windows" in js.navigator.userAgent:
                self._apply(Friends.handed_over)  # there it succeeds as soon as the sheet opens
            elif not failure:
                self._sent(state.held.shared)
            elif failure not in ("AbortError", "InvalidStateError"):  # closed, or still open
                self._copy(state, text)

        promises.attempt(lambda: js.navigator.share(dom.options(text=text)), shared)

    def show_qr_code(self, state: Friends) -> None:
        self._in_dialog = state.held.shared
        qr_code.show(self._dialog, absolute(state.link_to_send.url))
        self._link_box.show(state.link_to_send)
        self._dialog.showModal()

    def copy_link(self) -> None:
        self._link_box.copy(on_copied=self.scanned)

    def scanned(self) -> None:
        if self._in_dialog:
            self._sent(self._in_dialog)

    def _sent(self, shared: SharedGame, receipt: str = "") -> None:
        self._apply(lambda state: state.sent(shared, receipt))

    def _copy(self, state: Friends, text: str) -> None:
        def copied(is_copied: bool) -> None:
            if is_copied:
                receipt = friend_words.of_friend(
                    state.held,
                    Message("Copied. Paste it in a chat with {name}."),
                    Message("Copied. Paste it in a chat with your friend."),
                )
                self._sent(state.held.shared, receipt)
            else:
                self._apply(Friends.handed_over)
                self._message_box.show_text(text)
                self._message_box.leave_to_person(MESSAGE)

        to_clipboard(lambda clipboard: clipboard.writeText(text), copied)
