"""The study board, and finding the way back."""

import re

import pytest
from playwright.sync_api import expect

from connect4.text.reader import read
from connect4.ui.routes import study_routes
from tests.browser.visitor import PHONE
from tests.support import RED_WINS, local_of
from tools import released

CLIPBOARD = "navigator.clipboard.readText()"


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(service_workers="block", permissions=["clipboard-read", "clipboard-write"])


def paste(visitor, text):
    visitor.page.get_by_label("Paste a game").fill(text)
    visitor.page.keyboard.press("Enter")
    return visitor


def copy(visitor, what, noun):
    visitor.press("Share").page.get_by_role("button", name=what).click()
    visitor.sees(f"{noun} copied").press("Done")
    return visitor.page.evaluate(CLIPBOARD)


def test_a_study_grows_by_keyboard_survives_a_reload_and_reads_back(visitor):
    page = visitor.page
    paste(visitor.open("?pos="), "3344").shows("3344").sees("counted from 1")
    visitor.press("Count from 0").shows("4455").sees("counted from 0")
    for key in "ArrowLeft", "ArrowLeft", "1":
        page.keyboard.press(key)
    visitor.shows("441").hears("Variation").page.get_by_label("Note on").fill("<b>far</b> }")
    visitor.reload().shows("441")
    expect(page.get_by_label("Note on Red's move 2")).to_have_value("<b>far</b> }")
    expect(visitor.button("Yellow's move 2, column 5, blunder")).to_be_visible()
    page.keyboard.press("ArrowUp")
    visitor.shows("445").press("End of the game").shows("4455")

    text = copy(visitor, "The study as text", "Study")
    assert text == "1. d1 d2 2. e1 (2. a1 {<b>far</b> \\}}) 2... e2"
    grid = copy(visitor, "Emoji grid", "Grid")
    paste(visitor, grid).shows("4455").sees("order is made up")
    assert copy(paste(visitor, text), "The study as text", "Study") == text

    visitor.press("Share").press("Picture").sees("Picture copied")
    assert page.evaluate("navigator.clipboard.read().then(([item]) => item.types)") == ["image/png"]


def test_studies_are_kept_imported_listed_and_deleted(visitor):
    page = visitor.page
    visitor.open("?pos=4455#at=2").page.get_by_label("Name, to keep").fill("<i>Mine</i>")
    page.keyboard.press("Enter")
    visitor.sees("Kept in your studies").column(1).click()
    visitor.press("Your studies").press("Import")
    with page.expect_file_chooser() as chooser:
        visitor.press("Choose a file")
    chooser.value.set_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": b"447\r\n448\r\n"}
    )
    expect(page.get_by_label("Lines that could not")).to_have_value(re.compile("^Line 2: move 3"))
    visitor.press("Keep 1 game").sees("Kept 1 game").press("Close")
    expect(page.locator("main li:visible")).to_contain_text(
        ["<i>Mine</i> 4 moves, 1 var", "Game 447"]
    )
    visitor.games("Your studies").last.get_by_role("link").click()
    page.get_by_role("button", name="Red's move 2, column 1").click()
    visitor.press("Make main line").press("Previous move").press("Delete move").press("Delete")
    visitor.shows("4").page.go_back()
    visitor.sees("1 move ·").press("Delete all studies").press("Delete all").sees("None yet. In")


def test_a_pasted_table_is_offered_for_import_and_a_studys_address_opens_whole(visitor):
    paste(visitor.open("?pos="), "Club night\nplayer\tmoves\nAnn\t4455").sees("1 game can be kept")
    visitor.press("Close")
    address = study_routes.to_study(read("1. d1 c1 (1... d2) 2. d2 {why}").study).url
    paste(visitor, f"https://example.org/{address[2:]}").shows("434")
    expect(visitor.page.get_by_role("list", name="Variation")).to_be_visible()


def test_a_position_is_set_up_and_drilled(visitor):
    visitor.open("?pos=").press("Set up a position").type_moves("45").sees("too many discs")
    visitor.press("Yellow").type_moves("45").reload().hears("Red to move").press("Analyse")
    visitor.shows("4455").sees("order is made up").type_moves("326").press("Drill these lines")
    visitor.choose("Learn a line").hears("Play column 3").shows("4455").type_moves("3")
    visitor.hears("Play column 6").type_moves("6").press("From memory").hears("move 1 of 2")


def test_back_closes_a_dialog_and_no_more(visitor):
    page, dialog = visitor.page, visitor.page.locator("dialog[open]")
    visitor.resume("4455")
    for name in "Settings", "Menu", "Share", "New game", "Resign":
        visitor.press(name) if name in ("Settings", "Menu") else visitor.menu(name)
        expect(dialog).to_have_count(1)
        page.wait_for_function("() => history.state === 'dialog'")
        page.go_back()
        expect(dialog).to_be_hidden()
        visitor.shows("4455")
    visitor.press("Settings").reload().menu("Share").press("Done")
    page.wait_for_function("() => history.state === 'followed'")
    page.go_back()
    expect(visitor.button("Continue")).to_be_visible()


def test_review_shares_what_it_shows_and_a_retry_in_a_new_tab_leads_back(visitor, host):
    visitor.open("#review=4455326&you=yellow&at=3").hears("Your move 2")
    assert copy(visitor, "Look at it together", "Link") == host.url + "?pos=4455"
    tab = visitor.new_tab().open(visitor.link("Try it").get_attribute("href"))
    tab.type_moves("1").hears("That").reload().press("Back to the review").hears("Your move 2")


def test_back_from_a_review_returns_to_the_same_row_of_the_list(new_visitor):
    visitor = new_visitor(service_workers="block", viewport=PHONE)
    games = (local_of(RED_WINS, f"g{n}", time=1_700_000_000 + n) for n in range(45))
    visitor.store(**released.past_games(*games)).open("#games").press("Show more")
    row = visitor.games("Past games").nth(30).get_by_role("link")
    row.scroll_into_view_if_needed()
    top = row.bounding_box()["y"]
    row.click()
    visitor.sees_the_review().page.go_back()
    expect(row).to_be_focused()
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)
