"""The box for a pasted game, board or study, or for many of them."""

from contextlib import suppress
from itertools import islice
from urllib.parse import urlsplit

from connect4 import words
from connect4.language import _
from connect4.rules import HEIGHT, GameError
from connect4.rules.study import Study
from connect4.text import files, grids, links, reader
from connect4.text.lines import Entry
from connect4.text.reading import Counting
from connect4.text.writer import MAX_LENGTH
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Field
from connect4.ui.dialogs.importer.dialog import import_dialog
from connect4.ui.routes import sent_links, study_routes
from connect4.ui.routes.route import TAG, Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.notices import Topic

LOOKED_AT = 20  # games


class PasteBox:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._box, self._error = dom.by_id("paste", Field), dom.by_id("paste-error")
        self.show_error("")

    def open(self) -> None:
        """Open what is in the box. Text that cannot be read stays there."""
        text = self._box.value
        self._context.notices.withdraw(Topic.LINK)
        try:
            if self._open_with_friend(text) or self._open_kept_study(text):
                return
            if not text.strip() or reader.read(text).study == Study():
                raise GameError(
                    _("there are no moves in the box. Type or paste some, such as 4455")
                )
        except GameError as error:
            has_many = _holds_many(text)
            self.show_error("" if has_many else words.sentence(str(error)))
            if has_many:
                dialog = import_dialog(self._context.saves, self._context.saves_changed)
                dialog.open_text(text, on_kept=self._clear)
            return
        self._clear()
        self._show(text, from_zero=False, replace=False)

    def show_error(self, text: str) -> None:
        dom.set_text(self._error, text)
        self._box.setAttribute("aria-invalid", "true" if text else "false")

    def _open_with_friend(self, text: str) -> bool:
        """Open a link to a friend's unfinished game on its own screen, and say if it was one."""
        if not any(TAG in link.details for link in sent_links.links_in(text)):
            return False
        route = sent_links.pasted(text)
        state = sent_links.state_in(route)
        if state is None or state.outcome:
            return False
        self._clear()
        self._context.navigation.go(route)
        return True

    def _open_kept_study(self, text: str) -> bool:
        """Open the address of a kept study, which has only its main line, and say if it was one."""
        route = Route.parse(*urlsplit(text.strip())[3:]) if links.is_own_address(text) else Route()
        if "study" in route.details:
            self._clear()
            self._context.navigation.go(route)
        return "study" in route.details

    def _clear(self) -> None:
        self._box.value = ""

    def _show(self, text: str, *, from_zero: bool, replace: bool) -> None:
        reading = reader.read(text, from_zero=from_zero)
        study, note = reading.study, reading.note
        navigation, route, offer = self._context.navigation, study_routes.to_study(study), None

        def count_again() -> None:
            # Anything that was added since would be lost if this took its place in the history.
            self._show(text, from_zero=not from_zero, replace=navigation.route == route)

        navigation.go(route, replace=replace)
        if reading.counting is Counting.EITHER:
            used, other = (0, 1) if from_zero else (1, 0)
            note = _("The columns were counted from {first}.", first=used)
            # Translators: a button that reads the pasted columns again, numbered from 0 or from 1.
            offer = _("Count from\N{NO-BREAK SPACE}{first}", first=other), count_again
        if note:
            self._context.notices.show(Topic.LINK, note, offer)


def _holds_many(text: str) -> bool:
    """Say whether its first lines are a table or several games, and not one with a fault."""
    if len(text) <= MAX_LENGTH and sum(map(grids.is_row, text.split("\n"))) == HEIGHT:
        return False
    try:
        entries = list(islice(files.entries(text.split("\n")), LOOKED_AT))
    except files.MissingColumn:
        return True  # the dialog names the cause
    return len(entries) == LOOKED_AT or any(map(_is_readable, entries))


def _is_readable(entry: Entry) -> bool:
    with suppress(GameError):
        return bool(files.read(entry, None).game.moves)
    return False
