"""A position as a link, an emoji grid or a picture, and a study as text."""

from functools import cache

import js
from pyodide.ffi import create_once_callable, to_js

from connect4.language import _
from connect4.rules import Game
from connect4.rules.study import Study
from connect4.text import writer
from connect4.ui.board import picture
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Element, Link
from connect4.ui.dialogs.share.link_box import GRID, NOT_COPIED, STUDY, LinkBox, to_clipboard
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route, ScreenId


class ShareDialog:
    def __init__(self) -> None:
        self._dialog, self._picture = dom.by_id("share", Dialog), dom.by_id("share-picture")
        self._box = LinkBox(dom.find(self._dialog, ".link-box"))
        self._game, self._study = Game(), Study()
        dom.on_press(self._dialog, "[data-copies]", self._copy)

    def open(self, game: Game, study: Study | None = None) -> None:
        """Offer ways to copy `game`, which is the position on the board, and its study."""
        self._game, self._study = game, study or Study()
        self._clear()
        invite = dom.by_id("share-invite", Link)
        invite.href, invite.hidden = friend_routes.invite_from(game).url, game.outcome is not None
        dom.find(self._dialog, "[data-copies=study]").hidden = self._study == Study()
        self._dialog.showModal()

    def _clear(self) -> None:
        self._box.show(None)
        self._picture.hidden = True

    def _copy(self, button: Element) -> None:
        self._clear()
        game, study = self._game, self._study
        match dom.data(button, "copies"):
            case "picture":
                self._copy_picture()
            case "emoji":
                self._box.show_text(writer.emoji(game))
                self._box.copy(GRID)
            case "study":
                self._box.show_text(writer.study_text(study))
                self._box.copy(STUDY)
            case _:
                start = min(study.start, len(study.fork(game.moves)))
                self._box.show(Route.to(ScreenId.ANALYSIS, game, start=start or None))
                self._box.copy()

    def _copy_picture(self) -> None:
        canvas, result = picture.draw(self._game), dom.find(self._picture, "p")
        image = canvas.toDataURL()
        dom.find(self._picture, "img").setAttribute("src", image)
        dom.find(self._picture, "a").setAttribute("href", image)
        dom.set_text(result, "")
        self._picture.hidden = False
        blob = js.Promise.new(create_once_callable(lambda resolve, _fail: canvas.toBlob(resolve)))
        formats = dom.options(**{"image/png": blob})
        to_clipboard(
            lambda clipboard: clipboard.write(to_js([js.ClipboardItem.new(formats)])),
            lambda is_copied: dom.set_text(
                result, _("Picture copied.") if is_copied else NOT_COPIED()
            ),
        )


share_dialog = cache(ShareDialog)
"""The page has one, which is made when it is first needed."""
