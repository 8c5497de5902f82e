"""A start that goes wrong names its cause, and Retry mends what can be mended."""

import pytest
from playwright.sync_api import expect

from benchmarks.worker import path_of
from connect4.players.registry import PERFECT

FETCH_ERRORS = ["404", "Failed to fetch", "Failed to load", "a file", "the server answered"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pyodide.asm.wasm", "the server answered 404"),
        ("pyodide.asm.js", "the server answered 404"),
        ("core.js", "the server answered 404"),
        ("pyscript.toml", "the server answered 404"),
        ("start.js", "a file did not arrive"),
    ],
)
def test_a_missing_file_is_told_in_the_chooser_and_on_the_board(visitor, host, name, cause):
    visitor.expected = FETCH_ERRORS
    host.missing.add(name)
    visitor.open(wait=False).press("New game")
    expect(visitor.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()
    visitor.level("Hard").click()
    visitor.type_moves("4").sees(f"Python could not be loaded: {cause}")
    host.missing.clear()
    visitor.press("Retry").hears_reply()


def test_a_page_whose_release_is_gone_offers_retry(visitor, host, site, next_site):
    visitor.expected = FETCH_ERRORS
    host.files = {**next_site, "index.html": site["index.html"]}
    visitor.open(wait=False).sees("a file did not arrive")
    host.files = next_site
    visitor.press("Retry").ready().sees("Next release")


@pytest.mark.parametrize(
    ("name", "damage", "told"),
    [
        ("first-game.zip", lambda data: data[:5000], "a file arrived damaged"),
        ("python_stdlib.zip", lambda data: b"<html>Sign in</html>", "a file arrived damaged"),
        ("pyodide.js", lambda data: data[:5000], "a file arrived damaged"),
        ("start.js", lambda data: data[:500] + b"(", "Python could not start"),
        ("worker.js", lambda data: data[:500] + b"(", "The AI could not"),
    ],
)
def test_retry_does_not_read_a_bad_file_from_the_cache(visitor, host, site, name, damage, told):
    visitor.expected = ["SyntaxError", "Unexpected", "damaged"]
    path = path_of(site, name)
    host.files = {**site, path: damage(site[path])}
    visitor.open(wait=False).start("Easy").type_moves("4").sees(told)
    host.files = site
    visitor.press("Retry").hears_reply()


def test_a_stall_is_told_and_taken_back_when_the_download_goes_on(visitor, host):
    visitor.page.clock.install()
    stalled = host.stall("pyodide.asm.wasm")
    visitor.open(wait=False)
    visitor.page.wait_for_function("() => document.querySelector('progress').position > 0.5")
    visitor.page.wait_for_timeout(2000)  # for the other files to finish
    visitor.page.clock.fast_forward(21_000)
    visitor.sees("the download has stalled")
    host.bits_a_second = 4e6
    stalled.set()
    expect(visitor.page.locator("html")).to_have_attribute("data-python", "loading")
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.ready()


def test_a_stalled_book_offers_retry(visitor, host, edited_site):
    host.files = edited_site(
        "static/files.js", lambda script: script.replace("abort(), STALL", "abort(), 3000")
    )
    stalled = host.stall("book.bin")
    visitor.resume("4", PERFECT).sees("The opening book could not be downloaded")
    stalled.set()
    visitor.press("Retry").hears_reply()


def test_after_a_deploy_during_a_first_visit_retry_brings_the_new_release(visitor, host, next_site):
    visitor.expected = FETCH_ERRORS
    solver = host.hold("solver.wasm")
    visitor.open().start("Perfect").type_moves("4")
    host.files = next_site
    solver.set()
    visitor.sees("The solver could not be downloaded").press("Retry")
    visitor.sees("Next release").hears_reply()


def test_a_feature_whose_code_does_not_come_offers_retry(visitor, host):
    visitor.expected = FETCH_ERRORS
    host.missing.add("app.zip")
    visitor.open().start("Easy").type_moves("4").hears_reply()
    expect(visitor.button("Retry")).to_be_hidden()
    visitor.go("#games").sees("the server answered 404")
    host.missing.clear()
    visitor.press("Retry").sees("Against Easy")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "CSS.supports = () => false"])
def test_a_browser_that_cannot_run_the_game_is_told_so_and_downloads_nothing(visitor, host, lack):
    visitor.page.add_init_script(lack)
    visitor.open(wait=False).sees("This browser cannot run the game").sees("Safari 16.4")
    visitor.page.wait_for_load_state("networkidle")
    expect(visitor.button("Retry")).to_be_hidden()
    assert not [name for name, _ in host.sent if name.startswith("runtime-")]
