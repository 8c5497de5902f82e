"""A visitor in another language, who is told in English what to press."""

import re

from tests.browser.rest import at_rest
from tests.browser.visitor import Visitor
from tools.catalogues import forms


class Foreigner(Visitor):
    def __init__(self, visitor, catalogue):
        super().__init__(visitor.page, visitor.host, visitor.complaints)
        self.expected = visitor.expected
        self._messages = [(forms(m.id)[0], forms(m.string)[0]) for m in catalogue if m.id]

    def pattern(self, english):
        """Return what an English name, or the beginning of one, can be in this language."""
        found = [own for source, own in self._messages if source == english]
        found = found or [own for source, own in self._messages if source.startswith(english)]
        if not found and " " in english:  # a name with its description
            return self.pattern(english.rpartition(" ")[0])
        found = found or [english]  # it is in the workshop
        choices = (".*".join(map(re.escape, re.split(r"\{\w+\}", own))) for own in found)
        choices = (each.replace("'", r"\x27") for each in choices)  # Playwright misreads it
        return f"^(\\d+\\W+)?({'|'.join(choices)})"  # a lesson's name follows its number

    def press(self, name):
        """Press what has that name, or else what has a name that begins with it."""
        whole, beginning = (self._named(self.pattern(name) + end) for end in ("$", ""))
        beginning.last.wait_for()
        (whole if whole.count() else beginning).last.click()
        return self

    def _named(self, pattern):
        name = re.compile(pattern)
        return self.page.get_by_role("button", name=name).or_(
            self.page.get_by_role("link", name=name)
        )

    def field(self, label):
        fields = self.page.get_by_label(re.compile(self.pattern(label)))
        return fields.locator("visible=true").first

    def hears(self, _english):
        at_rest(self, quiet=300)
        return self

    sees = hears
