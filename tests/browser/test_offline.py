"""The service worker: offline use, and updates from one real build to another."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from connect4.site.catalogues import TRANSLATED

CACHES = "caches.keys()"
# Looks for an update, and resolves to the state in which its installation ends.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
    return worker?.state ?? "redundant";
}"""
EVICT_THE_BOOK = """async () => {
    await caches.delete((await caches.keys()).find((name) => name.includes("book-")));
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def regular(new_visitor):
    """Someone who has been here once, and has only the service worker's copy of the site."""
    visitor = new_visitor().open().sees("Ready for offline use")
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    return visitor


def in_english(site):
    return {name for name in site if set(name.split("/")).isdisjoint(TRANSLATED)}


def release_of(site):
    return next(name for name in site if name.startswith("release-")).partition("/")[0]


def releases_fetched(visitor, action):
    urls = []
    visitor.page.on("request", lambda request: urls.append(request.url))
    action()
    urls += [worker.url for worker in visitor.page.workers]
    return {part for url in urls for part in url.split("/") if part.startswith("release-")}


def test_after_one_visit_everything_works_with_the_server_stopped(regular, host, site):
    english = in_english(site) - {"preview.png"}
    assert Counter(name for name, _ in host.sent) == dict.fromkeys(english, 1)
    host.stop()
    regular.reload().start("Perfect")
    assert regular.play_out().outcome
    regular.press("Review").sees_the_review()
    regular.open("?pos=4455").hears("Red wins in 2 moves")
    regular.open("#puzzles").sees("0 of")
    regular.open("#workshop&bot=red").sees("random.choice").press("Run").hears("Your bot played")
    for name in english:
        if name.startswith("pages/"):
            regular.page.goto(host.url + name)
            expect(regular.page.get_by_role("heading", level=1)).to_be_visible()


def test_the_site_can_be_installed_and_a_later_visit_is_ready_for_offline_use_too(regular):
    session = regular.page.context.new_cdp_session(regular.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test profile is
    regular.reload().sees("Ready for offline use")


def test_an_update_is_offered_quietly_and_fetches_only_our_code(regular, host, site, next_site):
    regular.start("Two players").type_moves("44")
    regular.page.evaluate("window.sameLoad = true")
    host.files, host.sent = next_site, []
    assert regular.page.evaluate(UPDATE) == "installed"
    regular.sees("A new version is ready").type_moves("55").shows("4455")
    assert regular.page.evaluate("window.sameLoad")
    assert not [
        name for name, _ in host.sent if name.startswith(("runtime-", "book-", "workshop-"))
    ]

    def reload_and_hint():
        regular.reload().press("Hint").hears("Hint 1 of 2")

    assert releases_fetched(regular, reload_and_hint) == {release_of(site)}

    def accept():
        with regular.page.expect_navigation():
            regular.press("Update")
        regular.ready().shows("4455").hears("Hint 1 of 2")

    host.stop()
    assert releases_fetched(regular, accept) == {release_of(next_site)}


def test_an_update_in_one_tab_leaves_the_other_on_its_own_release(regular, host, site, next_site):
    regular.start("Hard")
    host.files = next_site
    other = regular.new_tab().open()
    other.page.evaluate(UPDATE)
    other.press("Update").sees("Next release").sees("Ready for offline use")
    host.stop()

    [worker] = regular.page.workers
    worker.evaluate("void (onmessage = () => self.close())")  # so it needs its old files again
    regular.type_moves("4").hears_reply()
    assert release_of(site) in regular.page.workers[-1].url


def test_a_download_that_is_cut_off_leaves_the_old_release_working(regular, host, next_site):
    regular.expected = ["ERR_CONTENT_LENGTH_MISMATCH", "Failed to fetch"]
    host.files, host.cut_off = next_site, {"app.zip"}
    assert regular.page.evaluate(UPDATE) == "redundant"
    regular.reload().start("Expert").type_moves("4").hears_reply()
    expect(regular.button("Update").or_(regular.page.get_by_text("Next release"))).to_be_hidden()

    host.cut_off.clear()
    for _ in range(2):  # the first may only join the reload's own try, which is failing
        regular.page.evaluate(UPDATE)
    regular.go("").press("Update").sees("Next release")


def test_old_caches_go_and_other_sites_data_stays(regular, host, site, next_site):
    regular.page.evaluate("caches.open('another-site'), localStorage.another = 'kept'")
    host.files = next_site
    regular.page.evaluate(UPDATE)
    regular.press("Update").sees("Next release").ready().start("Easy")
    gone = f"{CACHES}.then(names => window.tidy = !names.join().includes('{release_of(site)}'))"
    regular.page.wait_for_function(f"() => ({gone}, window.tidy)")

    others = [name for name in regular.page.evaluate(CACHES) if not name.startswith("connect4:")]
    assert others == ["another-site"]
    keys = regular.page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if not key.startswith("connect4:")] == ["another"]


def test_ready_for_offline_use_is_said_only_while_all_is_kept(regular, host):
    regular.expected = ["404", "Failed to fetch", "integrity"]
    regular.start("Perfect").type_moves("4").hears_reply().go("")
    host.missing.add("book.bin")
    regular.page.evaluate(EVICT_THE_BOOK)
    expect(regular.page.get_by_text("Ready for offline use").first).to_be_hidden()
    host.missing.clear()
    regular.sees("Ready for offline use")


@pytest.mark.parametrize("name", ["sw.js", "faq.html"])
def test_a_service_worker_that_fails_is_tried_again(new_visitor, host, name):
    visitor = new_visitor()
    visitor.expected = ["404"]
    host.missing.add(name)
    visitor.open()
    for _ in range(600):
        if any(path.endswith(name) for path in host.refused):
            break
        visitor.page.wait_for_timeout(50)
    else:
        pytest.fail(f"{name} was never asked for")
    host.missing.clear()
    visitor.sees("Ready for offline use")


def test_a_host_that_adds_a_line_to_pages_still_has_offline_use_and_updates(
    new_visitor, host, site, next_site
):
    def with_a_line(files):
        return {n: data + b"<!-- served -->" * n.endswith(".html") for n, data in files.items()}

    host.files = with_a_line(site)
    visitor = new_visitor().open().sees("Ready for offline use")
    host.files = with_a_line(next_site)
    assert visitor.page.evaluate(UPDATE) == "installed"
    host.stop()
    visitor.press("Update").sees("Next release").ready()
