"""Each screen and page, for small screens, keyboards, screen readers and high contrast."""

import pytest
from playwright.sync_api import expect

from connect4.players.registry import EXPERT
from tests.browser.accessibility import FOCUS_SHOWS, assert_accessible
from tests.browser.tour import tour
from tests.browser.visitor import PHONE, SIDEWAYS

ZOOMED = {"width": 640, "height": 360}  # 1280 by 720 at 200%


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
        if name.startswith("pages/") and name.count("/") == 1:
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
