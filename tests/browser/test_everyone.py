"""Each screen and page, for small screens, keyboards, screen readers and high contrast."""

import pytest
from playwright.sync_api import expect

from connect4.players.registry import EXPERT
from connect4.ui.routes import sent_links
from tests.browser.accessibility import FOCUS_SHOWS, assert_accessible
from tests.browser.visitor import PHONE, SIDEWAYS, saved
from tests.support import local_of, shared_of
from tools import released

ZOOMED = {"width": 640, "height": 360}  # 1280 by 720 at 200%


def tour(visitor, press):
    """Visits every screen and dialog, and yields the name of each."""
    visitor.store(**released.past_games(local_of("17", "left")), **saved("445533")).open()
    yield "start"
    press("Continue")
    yield "game"
    press("Menu")
    yield "menu"
    press("New game")
    yield "levels"
    press("Cancel")
    press("Settings")
    visitor.page.get_by_label("Level").select_option("Perfect")
    yield "settings"
    press("Done")
    press("Menu")
    press("Share")
    yield "share"
    press("Done")
    press("Menu")
    press("Resign")
    yield "resigning"
    press("Cancel")
    press("Undo")
    yield "undone"
    press("Menu")
    press("Redo")
    yield "redone"
    press("Hint").hears("Hint 1 of 2")
    yield "hint"
    visitor.type_moves("2").hears("You win")
    yield "result"
    press("Back").sees("Today's puzzle")
    yield "start, with what waits"
    press("Friends").sees("one link")
    yield "friends"
    press("You").sees("Your rating")
    yield "you"
    press("Your games").sees("Past games")
    yield "games"
    press("Delete this game")
    yield "question"
    press("Cancel")
    visitor.go("#review=4455326&you=yellow").sees_the_review()
    yield "review"
    press("Try it").type_moves("1").hears("That")
    yield "retry"
    press("Back to the review").sees_the_review()
    press("Show me")
    yield "show me"
    press("Try to escape")
    yield "escape"
    press("Done").sees("Next step")
    press("Done").sees_the_review()
    press("Analyse").hears("wins in")
    yield "analysis"
    visitor.type_moves("1").hears("Variation")
    visitor.page.get_by_label("Note on").fill("Too far")
    press("Keep").sees("Kept in your studies")
    yield "study"
    press("Share")
    press("Picture").sees("Save picture")
    yield "picture"
    press("Done")
    visitor.page.get_by_label("Paste a game").fill("44\n448\n4455")
    press("Open").sees("1 could not be read")
    yield "import"
    press("Close")
    press("Drill these lines").sees("As yellow")
    yield "a study's lines"
    press("Learn a line").hears("Play column")
    yield "drill"
    press("Analyse")
    press("Set up a position").type_moves("11").sees("too many discs")
    yield "set-up"
    visitor.go("#learn")
    yield "learn"
    press("Beat Perfect")
    yield "Beat Perfect"
    visitor.go("#sprint")
    press("Start").hears("Puzzle 1")
    yield "sprint"
    visitor.go("#round=4455c4455h4455w4455s4455c")
    yield "end of a round"
    visitor.go("#learn")
    press("Puzzles By")
    yield "puzzles"
    press("Gentle")
    yield "puzzle"
    visitor.go("#learn")
    press("Lessons")
    yield "lessons"
    press("Stacked threats").type_moves("7").hears("wins too")
    yield "lesson"
    visitor.go("#learn")
    press("Bot workshop").sees("random.choice")
    yield "workshop"
    press("Run").hears("Your turn")
    yield "against a bot"
    visitor.go("")
    press("New game")
    press("Play a friend")
    yield "invitation"
    press("Play by message").type_moves("4").hears("Now send")
    yield "move to send"
    press("QR code")
    yield "QR code"
    press("Close")
    visitor.open(sent_links.link_to(shared_of("44")).url)
    visitor.open(sent_links.link_to(shared_of("43")).url).page.keyboard.press("Tab")
    yield "changed link"
    press("Keep mine")
    yield "friend's game"
    visitor.go("").sees("2 games wait for you")
    yield "a friend waits"
    press("Friends").sees("Waiting for you")
    yield "friends who wait"
    press("Play")
    press("New game")
    press("Two players")
    press("Add a name")
    yield "names"
    press("Save").type_moves("1212121").sees("Player 1 leads")
    yield "result of two players"
    visitor.page.evaluate("localStorage.clear()")
    visitor.resume("445533").type_moves("2").sees("You lead")
    yield "rated win"
    visitor.go("#records").sees("from 1 game").sees("in your last game")
    yield "rating"
    visitor.open("?pos=0123").page.keyboard.press("Tab")
    yield "notice"


def by_keyboard(visitor):
    def press(name):
        page = visitor.page
        is_short = name in ("Back", "Play", "You", "Friends")  # they are parts of other names
        button, link = (page.get_by_role(r, name=name, exact=is_short) for r in ("button", "link"))
        button.or_(link).last.press("Enter")
        return visitor

    return press


LOOKS = {
    "light phone": {"viewport": PHONE},
    "dark desktop": {"color_scheme": "dark"},
    "zoomed, forced colours": {"viewport": ZOOMED, "forced_colors": "active"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_every_screen_is_accessible_and_the_focus_is_never_lost(new_visitor, look):
    visitor = new_visitor(service_workers="block", **LOOKS[look])
    for screen in tour(visitor, by_keyboard(visitor)):
        assert_accessible(visitor.page, screen)
        assert screen == "start" or visitor.page.evaluate(FOCUS_SHOWS), screen


@pytest.mark.parametrize("look", LOOKS)
def test_every_page_is_accessible(new_visitor, host, site, look):
    visitor = new_visitor(service_workers="block", **LOOKS[look])
    for name in site:
        if name.startswith("pages/"):
            visitor.open(name, wait=b'type="py"' in site[name])
            assert_accessible(visitor.page, name)


def in_each_font(visitor):
    """Set the page in the machine's own font, and then in a wide one that some systems use."""
    for font in "", "DejaVu Sans, Verdana, sans-serif":
        visitor.page.evaluate("font => document.body.style.fontFamily = font", font)
        yield font


def assert_fits(visitor, size, button):
    for _ in in_each_font(visitor):
        for part in visitor.page.locator("#board"), visitor.status, visitor.button(button):
            expect(part).to_be_in_viewport(ratio=0.999)
        assert visitor.page.evaluate("document.documentElement.scrollHeight") <= size["height"]
        assert visitor.column(1).bounding_box()["width"] >= 44


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(("moves", "ending"), [("445533", "You win"), ("747414", "Expert wins")])
def test_board_status_and_buttons_fit_a_phone_without_scrolling(new_visitor, size, moves, ending):
    visitor = new_visitor(viewport=size, service_workers="block").resume(moves, EXPERT)
    assert_fits(visitor, size, "Menu")
    visitor.type_moves("2").hears(ending)
    assert_fits(visitor, size, "Play again")


def test_the_analysis_keeps_its_labels_and_buttons_in_shape_on_a_phone(new_visitor):
    visitor = new_visitor(viewport=PHONE, service_workers="block").open("?pos=44").hears("in 20")
    for font in in_each_font(visitor):
        label = visitor.page.get_by_text("wins in 20", exact=True)
        assert label.inner_text().splitlines() == ["wins", "in 20"], font
        assert label.evaluate("label => label.scrollHeight - label.clientHeight") == 0, font
        first, last = (visitor.button(name).bounding_box() for name in ("Play from here", "Share"))
        assert first["y"] == last["y"], font
