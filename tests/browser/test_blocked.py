"""The site in a browser whose settings block site data."""

import json

import pytest

from benchmarks.worker import path_of
from tests.browser.visitor import TIMEOUT, Visitor
from tools import chromium

# What Chromium's setting "Don't allow sites to save data on your device" writes to a profile.
BLOCKING = {"profile": {"default_content_setting_values": {"cookies": 2}}}
# Other browsers go further, and throw where a script only names one of these.
THROW_WHEN_NAMED = """
for (const [owner, names] of [
    [self, ["localStorage", "sessionStorage", "indexedDB", "caches"]],
    [navigator, ["serviceWorker", "locks", "storage"]],
]) for (const name of names) Object.defineProperty(owner, name, {
    configurable: true,
    get() { throw new DOMException("The operation is insecure.", "SecurityError"); },
});
"""


@pytest.fixture
def blocked(host, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(BLOCKING))
    with chromium.launch_profile(tmp_path) as context:
        context.set_default_timeout(TIMEOUT)
        visitor = Visitor.watching(context, host)
        yield visitor
        assert visitor.unexpected() == []


@pytest.mark.parametrize("naming_throws", [False, True], ids=["as Chromium", "naming throws"])
def test_the_game_and_the_explainer_run_and_the_game_says_it_cannot_save(
    blocked, host, naming_throws
):
    if naming_throws:
        shared = path_of(host.files, "python.js")  # an init script does not reach the workers
        host.files = {**host.files, shared: THROW_WHEN_NAMED.encode() + host.files[shared]}
        blocked.page.add_init_script(THROW_WHEN_NAMED)
    blocked.open().start("Perfect").type_moves("4").hears_reply()
    blocked.sees("The game cannot save, because the browser's storage is blocked")
    blocked.go("#workshop").sees("random.choice")
    blocked.press("Run").hears("Your turn")
    blocked.open("pages/how-the-ai-works.html").sees("400 without").sees("Red wins in 21 moves")
