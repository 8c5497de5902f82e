"""A person at the site, who finds things by role and name, and waits on what is shown."""

import re
from pathlib import Path

from playwright.sync_api import expect

from connect4.players.registry import MEDIUM
from connect4.rules import COLUMNS, notation
from connect4.storage.store import CACHES, PREFIX
from tests.support import Device, local_of, storage_with

# Only a failing test waits this long. The longest wait, for 10,000 games to be moved, is 15 s on
# an idle machine, and several times that beside other tests.
TIMEOUT = 180_000  # milliseconds
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 740, "height": 360}
IS_KEPT = """(prefix) => localStorage[prefix + "shown"]
    && Object.entries(JSON.parse(localStorage[prefix + "shown"]).basis)
        .every(([key, text]) => localStorage.getItem(prefix + key) === text)"""
FOLLOW = """(address) => {
    const link = Object.assign(document.createElement("a"), { href: `./${address}` });
    document.body.append(link);
    link.click();
    link.remove();
}"""


def saved(moves, level=MEDIUM, **fields):
    """The entries that storage holds once a game has come this far."""
    items = Device().play(local_of(moves, "test", level, **fields)).backend.items
    return {key.removeprefix(PREFIX): text for key, text in items.items()}


class Visitor:
    def __init__(self, page, host, complaints=None):
        self.page = page
        self.host = host
        self.complaints = [] if complaints is None else complaints
        self.expected = []  # patterns of the console errors that a test causes on purpose

    @classmethod
    def watching(cls, context, host):
        """Note every console error, uncaught exception and request to another host."""
        complaints = []

        def logged(message):
            if message.type == "error":
                complaints.append(f"{message.text} {message.location['url']}")

        def requested(request):
            if not request.url.startswith((host.url, "data:", "blob:")):
                complaints.append(f"asked for {request.url}")

        context.on("console", logged)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", requested)
        return cls(context.new_page(), host, complaints)

    def unexpected(self):
        return [c for c in self.complaints if not any(re.search(e, c) for e in self.expected)]

    def new_tab(self):
        return Visitor(self.page.context.new_page(), self.host, self.complaints)

    def open(self, address="", *, wait=True):
        self.page.goto(self.host.url + address)
        return self.ready() if wait else self

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-python", "ready")
        return self

    def store(self, **entries):
        """Put entries in storage, as an earlier visit would have."""
        if not self.page.url.startswith(self.host.url):
            self.page.goto(self.host.url + "pages/rules.html")
        entries = {PREFIX + key: text for key, text in entries.items()}
        self.page.evaluate("entries => void Object.assign(localStorage, entries)", entries)
        return self

    def stored(self):
        """All that is stored, but for the caches, which are written a while after any change."""
        everything = self.page.evaluate("({...localStorage})")
        entries = {key.removeprefix(PREFIX): text for key, text in everything.items()}
        return {key: text for key, text in entries.items() if key not in CACHES}

    def leaves(self):
        """Go elsewhere, once the page has kept the next visit for what is stored now."""
        self.page.wait_for_function(IS_KEPT, arg=PREFIX)
        return self.open("pages/rules.html", wait=False)

    def device(self):
        """What a new page would make of the storage as it is now."""
        return Device(storage_with(**self.stored()))

    def saved_moves(self):
        latest = self.device().games.latest()
        return str(latest.game) if latest else ""

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label)

    def press(self, name):
        self.button(name).or_(self.link(name)).last.click()
        return self

    def go(self, address):
        """Follow a link to another screen, as if this one had it."""
        self.page.evaluate(FOLLOW, address)
        return self

    def choose(self, beginning):
        """Follow the link whose name begins so."""
        self.page.get_by_role("link", name=re.compile(f"^{re.escape(beginning)}")).first.click()
        return self

    def menu(self, name):
        return self.press("Menu").press(name)

    def import_file(self, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": data})
        return self

    def export(self):
        with self.page.expect_download() as download:
            self.press("Export")
        return Path(download.value.path()).read_bytes()

    def games(self, heading):
        """The rows of one part of a list of games."""
        return self.page.get_by_role("region", name=heading).get_by_role("listitem")

    def record(self, level):
        return self.page.get_by_role("row", name=level).get_by_role("cell")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()
        return self

    @property
    def status(self):
        return self.page.get_by_role("status")

    def hears(self, text):
        expect(self.status).to_contain_text(text)
        return self

    def hears_reply(self):
        return self.hears(re.compile(r"^(?!You )\w+ played column"))

    def sees_the_review(self):
        """Wait until the story has been told. The accuracy comes after it."""
        return self.sees("Accuracy counts")

    def column(self, number):
        return self.page.get_by_role("button", name=re.compile(f"^Column {number}"))

    def level(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^{name}\b"))

    def start(self, level):
        way_in = self.button("New game").or_(self.button("Menu"))
        if way_in.inner_text() == "Menu":
            way_in.click()
        self.press("New game").level(level).click()
        expect(self.column(1)).to_be_visible()
        return self

    def resume(self, moves, level=MEDIUM, **fields):
        return self.store(**saved(moves, level, **fields)).open().press("Continue")

    def discs(self):
        """Each column from the bottom, as a screen reader reads it."""
        names = self.page.get_by_role("button", name=re.compile("^Column ")).evaluate_all(
            "buttons => buttons.map(button => button.ariaLabel)"
        )
        return [re.findall("red|yellow", name) for name in names]

    def shows(self, moves):
        """Wait until the board holds exactly this game."""
        wanted = [[] for _ in COLUMNS]
        for index, digit in enumerate(moves):
            wanted[int(digit) - 1].append("yellow" if index % 2 else "red")
        for number, stack in enumerate(wanted, start=1):
            ending = f"from the bottom: {', '.join(stack)}(, winning.*)?$" if stack else "empty$"
            expect(self.column(number)).to_have_accessible_name(re.compile(ending))
        return self

    def type_moves(self, moves):
        self.page.keyboard.type(moves)
        return self

    def wait_for_turn(self):
        """Whether it is the person's turn against the AI, and not the end of the game."""
        self.hears(re.compile("Your turn|You win|wins|draw"))
        return "Your turn" in self.status.inner_text()

    def play_out(self, move=None):
        """Play to the end, always in the leftmost open column, and return the game."""
        turns = 0
        while self.wait_for_turn():
            turns += 1
            assert turns <= 21, "the moves are not being played"
            number = next(n for n, stack in enumerate(self.discs(), start=1) if len(stack) < 6)
            (move or self.type_moves)(str(number))
        return notation.from_digits(self.saved_moves())
