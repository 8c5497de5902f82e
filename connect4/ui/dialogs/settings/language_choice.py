"""The choice of language. static/language.js reads it as the page loads, so a change reloads."""

import js

from connect4.language import _
from connect4.storage.settings import LANGUAGE
from connect4.storage.store import Store
from connect4.ui.browser import dom, promises
from connect4.ui.browser.elements import Field


class LanguageChoice:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._field, self._problem = dom.by_id("language", Field), dom.by_id("language-problem")
        dom.on(self._field, "change", lambda event: self._changed())
        dom.on(self._field, "blur", lambda event: self._take())

    def render(self, problem: str = "") -> None:
        self._field.value = self._stored
        dom.set_text(self._problem, problem)

    @property
    def _stored(self) -> str:
        """The language's code, or "" for the browser's."""
        return self._store.get(LANGUAGE) or ""

    def _changed(self) -> None:
        # An arrow key changes the field at every step, so by keyboard it counts once it is left.
        if not js.document.documentElement.classList.contains("keyboard"):
            self._take()

    def _take(self) -> None:
        choice = self._field.value
        if choice == self._stored:
            return
        code = js.languageFor(choice)
        promises.attempt(lambda: js.loadLanguage(code), lambda error: self._loaded(choice, error))

    def _loaded(self, choice: str, error: str) -> None:
        if error:
            self.render(_("That language could not be downloaded. Check your connection."))
            return
        if not self._store.failure:
            self._store.put(LANGUAGE, choice or None)
        if self._store.failure:  # a reload would lose all that is not stored
            self.render(_("The language cannot be changed while this browser cannot save."))
        elif js.languageFor(choice) == js.document.documentElement.lang:
            self.render()
        else:
            js.location.reload()
