"""What the page says of storage that may be erased, and of an installed app's own storage."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, saved

ERASE = "Add this game to your Home Screen"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
INSTALLED = """{
    const plain = matchMedia;
    window.matchMedia = (query) => plain(query === "(display-mode: standalone)" ? "all" : query);
}"""


def notices(visitor):
    return visitor.page.get_by_role("complementary", name="Notices")


def test_an_iphone_is_warned_on_the_start_screen_until_that_is_dismissed(new_visitor):
    visitor = new_visitor(
        persists=False, service_workers="block", viewport=PHONE, user_agent=IPHONE
    )
    visitor.resume("44").hears("Your turn")
    expect(notices(visitor)).to_be_empty()
    before = visitor.stored()
    visitor.page.go_back()
    assert visitor.sees(ERASE).stored() == before
    assert_accessible(visitor.page, "with the advice")
    assert b'"moves"' in visitor.export()
    visitor.reload().go("#games").sees("Against Medium").go("")
    expect(notices(visitor)).to_be_empty()


def test_chromium_is_not_warned(new_visitor):
    visitor = new_visitor(persists=False, service_workers="block")
    visitor.resume("44").go("").go("#games").sees("Against Medium")
    expect(notices(visitor.go("").sees("2 discs played"))).to_be_empty()


def test_an_installed_app_offers_import_on_its_first_start(new_visitor, visitor):
    backup = visitor.store(**saved("4455")).open().press("Settings").export()
    expect(notices(visitor)).to_be_empty()
    app = new_visitor(service_workers="block", viewport=PHONE)
    app.page.add_init_script(INSTALLED)
    app.open().sees("Played in the browser before?").import_file(backup).sees("1 game")
    app.press("Done").go("#games").sees("Against Medium")
