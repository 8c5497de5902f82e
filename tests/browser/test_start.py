"""The start screen, and the time before Python is ready."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.worker import path_of
from connect4.players.registry import EXPERT
from tests.browser.visitor import saved


def test_the_start_screen_shows_while_python_loads_and_an_early_press_is_kept(visitor, host):
    runtime = host.hold("pyodide.asm.wasm")
    visitor.open(wait=False).sees("No saved game").sees("Progress is saved on this device")
    expect(visitor.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(visitor.button("Continue")).to_be_hidden()

    visitor.press("New game").level("Hard").click()
    runtime.set()
    visitor.hears("Your turn").sees("Against Hard")


def test_an_early_continue_takes_effect(visitor, host):
    runtime = host.hold("pyodide.asm.wasm")
    visitor.store(**saved("4455")).open(wait=False).press("Continue")
    runtime.set()
    visitor.hears("Your turn").shows("4455")


def test_a_misspelt_action_and_a_missing_element_fail_loudly(visitor, host):
    page = host.files["index.html"].replace(b'data-action="hint"', b'data-action="hnit"')
    host.files = {**host.files, "index.html": page.replace(b'id="paste-error"', b"")}
    visitor.expected = ["'hnit' is not a valid Action", "no element matches #paste-error"]
    visitor.open().press("Analysis").press("New game").level("Easy").click()
    visitor.page.evaluate("new Promise((go) => setTimeout(go))")
    assert [e for e in visitor.expected if e not in "".join(visitor.complaints)] == []


def test_continue_has_a_picture_of_the_saved_game(visitor):
    def picture():
        return visitor.page.locator("#thumbnail").screenshot()

    visitor.store(**saved("1")).open()
    other = picture()
    visitor.store(**saved("4455", EXPERT)).reload().sees("Against Expert")
    assert picture() != other


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.mjs", "core.js", "app.zip"])
def test_a_runtime_that_fails_to_load_offers_retry(visitor, host, name):
    visitor.expected = ["404", "Failed to fetch"]
    host.missing.add(name)
    visitor.open(wait=False).sees("Python could not be loaded")
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()

    host.missing.clear()
    visitor.press("Retry").ready().start("Easy").hears("Your turn")


def test_a_runtime_that_stalls_is_given_up_on(visitor, host):
    host.hold("pyodide.asm.wasm")
    visitor.page.clock.install()
    with visitor.page.expect_request("**/pyodide.asm.wasm"):
        visitor.open(wait=False)
    visitor.page.clock.fast_forward(30_000)
    visitor.sees("Python could not be loaded")


@pytest.mark.parametrize("address", ["?pos=4", "pages/how-the-ai-works.html"])
def test_page_and_worker_survive_chromiums_heap_profiler(visitor, address):
    """Chromium turns it on at random. Here it is on for certain, and samples far more often."""
    page = visitor.open("pages/rules.html", wait=False).page
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 10_000})
    visitor.open(address)
    solved = page.get_by_role("button", name=re.compile(r"^Column .* in \d"))
    expect(solved.first).to_be_visible()


def test_neither_page_nor_worker_switches_stacks(visitor, host):
    """The crash above depends on chance, but its cause does not."""
    refuse = b"WebAssembly.promising = () => { throw Error('a switch of stacks') };"
    scripts = [path_of(host.files, name) for name in ("start.js", "worker.js")]
    host.files = {**host.files, **{path: refuse + host.files[path] for path in scripts}}
    visitor.open().start("Easy").type_moves("4").hears("Yellow played")
