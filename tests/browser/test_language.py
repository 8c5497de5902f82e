"""How the language is chosen, shown from the first paint, changed and kept."""

import re

import pytest
from playwright.sync_api import expect

from connect4.site import catalogues
from tests.browser.accessibility import assert_accessible
from tests.browser.foreigner import Foreigner
from tests.browser.visitor import PHONE, saved

# Notes the text of every frame in which the page can be seen.
FRAMES = """window.frameTexts = new Set();
(function look() {
    if (document.body && getComputedStyle(document.body).visibility === "visible")
        frameTexts.add(document.body.innerText);
    requestAnimationFrame(look);
})()"""


def german(visitor):
    return Foreigner(visitor, catalogues.read("de"))


def assert_language(visitor, code):
    expect(visitor.page.locator("html")).to_have_attribute("lang", code)
    return visitor


@pytest.mark.parametrize(
    ("browsers", "code"),
    [(["de-AT"], "de"), (["ja", "pt-BR", "fr"], "pt"), (["en-GB", "nl"], "en"), (["ja"], "en")],
)
def test_the_first_language_that_we_have_is_there_before_python(visitor, host, browsers, code):
    host.hold("pyodide.asm.wasm")
    visitor.page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {browsers}}})"
    )
    assert_language(visitor.open(wait=False), code)
    expect(visitor.page.locator("#places")).to_be_visible()
    assert ("New game" in visitor.page.locator("body").inner_text()) == (code == "en")


def test_no_frame_is_english_and_no_other_language_is_fetched_and_it_holds_offline(
    new_visitor, host
):
    visitor = german(new_visitor(locale="de-DE", viewport=PHONE))
    visitor.page.add_init_script(FRAMES)
    host.latency, python = 0.1, host.hold("pyodide.asm.wasm")
    visitor.open(wait=False).press("New game").press("Hard").type_moves("4")
    expect(visitor.status).to_contain_text("Spalte 4")
    host.latency = 0
    python.set()
    visitor.ready().hears("Your turn")
    assert_accessible(visitor.page, "a game")
    frames = " ".join(visitor.page.evaluate("[...frameTexts]"))
    assert "Spalte" in frames
    assert not re.search("New game|Friends|Your turn|column|Hard|Menu|Loading", frames)

    expect(visitor.page.locator(".offline-ready").first).not_to_have_attribute("hidden", "")
    languages = {part for name, _ in host.sent for part in name.split("/") if len(part) == 2}
    assert languages == {"de"}
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    host.stop()
    expect(visitor.open("?pos=2233").status).to_contain_text("Rot gewinnt")
    visitor.open("pages/rules.html", wait=False)
    expect(visitor.page).to_have_url(host.url + "pages/de/rules.html")
    assert_accessible(assert_language(visitor, "de").page, "the rules")

    visitor.expected.append("fr/body.js")
    visitor.open().press("Settings").field("Language").select_option("fr")
    expect(visitor.page.locator("#language-problem")).not_to_be_empty()
    expect(visitor.field("Language")).to_have_value("")
    assert_language(visitor.store(language="fr").open(), "en").sees("New game")


def test_settings_changes_the_language_and_the_game_goes_on(visitor):
    visitor.resume("4455").leaves().open().press("Continue")
    games = visitor.stored()
    visitor.press("Settings").field("Language").select_option("de")
    expect(assert_language(visitor, "de").ready().status).to_contain_text("Spalte 5")
    assert visitor.stored() == games | {"language": "de"}

    # By keyboard the arrows pass other languages, and only the one that is left standing counts.
    german(visitor).press("Settings").field("Language").focus()
    for key in "ArrowDown", "Home", "Escape":
        visitor.page.keyboard.press(key)
    assert_language(visitor, "en").ready().shows("4455")
    assert visitor.stored() == games
    visitor.page.go_back()
    visitor.sees("Continue")


def test_a_later_visit_does_not_paint_what_was_kept_in_another_language(visitor, host):
    visitor.resume("4455").leaves().store(language="de")
    host.hold("de.zip")
    host.hold("first-game-de.zip")
    assert_language(visitor.open(wait=False), "de")
    expect(visitor.page.locator("#continue")).to_be_visible()
    assert "Against" not in visitor.page.locator("body").inner_text()


def test_the_language_stays_while_a_reload_would_lose_a_game(visitor):
    refuse = (
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    visitor.open().page.evaluate(f"() => {{ {refuse} }}")
    visitor.start("Two players").type_moves("44").press("Settings")
    visitor.field("Language").select_option("de")
    assert_language(visitor.sees("cannot be changed"), "en").press("Done").shows("44")


@pytest.mark.parametrize(("locale", "day"), [("de-DE", "14. Nov. 2023"), ("en-US", "Nov 14, 2023")])
def test_a_date_follows_the_locale(new_visitor, locale, day):
    visitor = new_visitor(service_workers="block", locale=locale, timezone_id="UTC")
    visitor.store(**saved("4455")).open("#games").sees(day)
