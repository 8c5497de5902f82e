"""The start screen, and how Pyodide is started."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.worker import path_of
from connect4.players.registry import EXPERT
from tests.browser.marks import optimising
from tests.browser.visitor import saved

pytestmark = pytest.mark.animated

# A second script shares the page's interpreter.
CONFIGURED_NAME = """() => new Promise((resolve) => {
    window.report = resolve;
    const textContent = "import js, pyscript; js.report(pyscript.config['name'])";
    const script = Object.assign(document.createElement("script"), { type: "py", textContent });
    document.body.append(script);
})"""


def test_an_edit_of_pyscript_toml_reaches_python_in_both_pages(visitor, host, edited_site):
    host.files = edited_site("pyscript.toml", lambda text: text.replace("Connect Four", "Edited"))
    for address in "", "pages/how-the-ai-works.html":
        assert visitor.open(address).page.evaluate(CONFIGURED_NAME) == "Edited"


def test_the_configuration_and_its_parser_come_beside_the_runtime_and_only_once(visitor, host):
    host.max_age = 0
    runtime = host.hold("pyodide.asm.wasm")
    with (
        visitor.page.expect_response(re.compile(r"/pyscript\.toml$")),
        visitor.page.expect_response(re.compile(r"/toml-.*\.js$")),
    ):
        visitor.open(wait=False)
    runtime.set()
    visitor.ready()
    assert len([name for name, _ in host.sent if "toml" in name]) == 2


def test_the_start_screen_shows_while_python_loads(visitor, host):
    host.hold("pyodide.asm.wasm")
    visitor.open(wait=False).sees("No saved game").sees("Progress is saved on this device")
    expect(visitor.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(visitor.button("Continue")).to_be_hidden()


def test_an_early_continue_takes_effect(visitor, host):
    runtime = host.hold("pyodide.asm.wasm")
    visitor.store(**saved("4455")).open(wait=False).press("Continue")
    runtime.set()
    visitor.hears("Your turn").shows("4455")


def test_a_misspelt_action_and_a_missing_element_fail_loudly(visitor, host):
    page = host.files["index.html"].replace(b'data-action="hint"', b'data-action="hnit"')
    host.files = {**host.files, "index.html": page.replace(b'id="analysis-screen"', b"")}
    visitor.expected = ["'hnit' is not a valid Action", "no element matches #analysis-screen"]
    visitor.open().page.evaluate("loadPackage()")
    visitor.go("?pos=").press("New game").level("Easy").click()
    visitor.page.evaluate("new Promise((go) => setTimeout(go))")
    assert [e for e in visitor.expected if e not in "".join(visitor.complaints)] == []


def test_continue_has_a_picture_of_the_saved_game(visitor):
    def picture():
        return visitor.page.locator(".saved .small-board").screenshot()

    visitor.store(**saved("1")).open()
    other = picture()
    visitor.store(**saved("4455", EXPERT)).reload().sees("Against Expert")
    assert picture() != other


@optimising
@pytest.mark.parametrize("address", ["?pos=4", "pages/how-the-ai-works.html"])
def test_page_and_worker_survive_chromiums_heap_profiler(visitor, address):
    """Chromium turns the profiler on at random. Here it is always on, and samples more often."""
    page = visitor.open("pages/rules.html", wait=False).page
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 10_000})
    visitor.open(address)
    solved = page.get_by_role("button", name=re.compile(r"^Column .* in \d"))
    expect(solved.first).to_be_visible()


def test_neither_page_nor_worker_switches_stacks(visitor, host):
    """A switch of stacks is what lets the profiler crash, and unlike the crash it is certain."""
    refuse = b"WebAssembly.promising = () => { throw Error('a switch of stacks') };"
    scripts = [path_of(host.files, name) for name in ("start.js", "worker.js")]
    host.files = {**host.files, **{path: refuse + host.files[path] for path in scripts}}
    visitor.open().start("Easy").type_moves("4").hears_reply()


MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
# Pyodide's module with wasm-gc is the only one that it instantiates with just these two imports.
WATCH = """{
    Object.defineProperty(navigator, "platform", { value: "%s" });
    if (self.document) Object.defineProperty(navigator, "maxTouchPoints", { value: %d });
    self.usesGc = false;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(plain, [module, imports]) {
        const names = Object.keys(imports?.env ?? {}).join();
        self.usesGc ||= names === "__indirect_function_table,memory";
        return new plain(module, imports);
    } });
}"""


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "uses_gc"),
    [(IPHONE, "iPhone", 5, False), (MAC, "MacIntel", 5, False), (MAC, "MacIntel", 0, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_iphones_and_ipads_are_spared_wasm_gc(
    new_visitor, host, agent, platform, touch_points, uses_gc
):
    """wasm-gc crashed iOS 18.3: see docs/development.md before changing Pyodide's version."""
    path, watch = path_of(host.files, "python.js"), WATCH % (platform, touch_points)
    host.files = {**host.files, path: watch.encode() + host.files[path]}
    visitor = new_visitor(service_workers="block", user_agent=agent)
    visitor.open().start("Hard").type_moves("4").hears_reply()
    scopes = visitor.page, *visitor.page.workers
    assert [scope.evaluate("usesGc") for scope in scopes] == [uses_gc, uses_gc]
