"""A browser's tab, as far as `Navigation` sees it."""

from tests.support import route_of


class FakeTab:
    def __init__(self, url="./"):
        self.entries, self.place = [(url, "")], 0
        self.is_refusing = self.is_dialog_open = False
        self.moves_due = []  # a browser goes back only later
        self.navigation = None

    @property
    def urls(self):
        return [url for url, _ in self.entries]

    def address(self):
        return route_of(self.entries[self.place][0])

    def note(self):
        return self.entries[self.place][1]

    def push(self, route, note):
        if not self.is_refusing:
            self.place += 1
            self.entries[self.place :] = [(route.url, note)]
        return not self.is_refusing

    def replace(self, route):
        if not self.is_refusing:
            self.entries[self.place] = route.url, self.note()
        return not self.is_refusing

    def back(self):
        self.moves_due.append(-1)

    def scroll(self):
        return 0

    def has_dialog(self):
        return self.is_dialog_open

    def close_dialogs(self):
        self.is_dialog_open = False

    def set_dialog(self, is_open):
        self.is_dialog_open = is_open
        self.navigation.dialogs_changed()

    def travel(self, *steps):
        """Press Back (-1) or Forward (1), and make any move that the page has asked for."""
        self.moves_due += steps
        while self.moves_due:
            place = self.place + self.moves_due.pop(0)
            if 0 <= place < len(self.entries):
                self.place = place
                self.navigation.moved()
