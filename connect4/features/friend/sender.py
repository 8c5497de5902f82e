"""The ways in which a link leaves the device: the share sheet, the clipboard and a QR code."""

from collections.abc import Callable

import js

from connect4.features.friend import message, qr_code
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.ui.browser import dom, promises
from connect4.ui.browser.elements import Dialog, Element
from connect4.ui.browser.history import absolute
from connect4.ui.dialogs.share.link_box import LinkBox, to_clipboard
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words


class Sender:
    def __init__(self, panel: Element, on_sent: Callable[[SharedGame, str], None]) -> None:
        """`on_sent` is given the state that left, and anything to tell the person."""
        self._on_sent = on_sent
        self._dialog = dom.by_id("qr-code", Dialog)
        self._message_box = LinkBox(dom.find(panel, ":scope > .link-box"))
        self._link_box = LinkBox(dom.find(self._dialog, ".link-box"))
        self._shown: SharedGame | None = None

    def show(self, game: FriendGame) -> None:
        """Hide any message that was left to be copied by hand, once the game has moved on."""
        if game.shared != self._shown:
            self._shown = game.shared
            self._message_box.show(None)

    def send(self, game: FriendGame) -> None:
        # The link goes within the text, as some apps drop the text if a link is given beside it.
        text = message.compose(game, absolute(friend_routes.link_to(game.shared)))

        def shared(failure: str) -> None:
            if not failure:
                self._on_sent(game.shared, "")
            elif failure not in ("AbortError", "InvalidStateError"):  # closed, or still open
                self._copy(game, text)

        promises.attempt(lambda: js.navigator.share(dom.options(text=text)), shared)

    def show_qr_code(self, game: FriendGame) -> None:
        route = friend_routes.link_to(game.shared)
        view_box, path = qr_code.draw(absolute(route))
        dom.find(self._dialog, "svg").setAttribute("viewBox", view_box)
        dom.find(self._dialog, "path").setAttribute("d", path)
        self._link_box.show(route)
        self._dialog.showModal()

    def copy_link(self) -> None:
        self._link_box.copy()

    def _copy(self, game: FriendGame, text: str) -> None:
        def copied(is_copied: bool) -> None:
            if is_copied:
                friend = friend_words.friend(game)
                self._on_sent(game.shared, f"Copied. Paste it in a chat with {friend}.")
            else:
                self._message_box.show_text(text)
                self._message_box.leave_to_person("message")

        to_clipboard(lambda clipboard: clipboard.writeText(text), copied)
