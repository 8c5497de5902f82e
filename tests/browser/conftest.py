"""Every test gets a host, a new browser profile, and a check that the console stayed clean."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import TIMEOUT, Visitor
from tools import chromium
from tools.host import Host

expect.set_options(timeout=TIMEOUT)
PERSISTS = "if (navigator.storage) navigator.storage.persist = async () => true"


@pytest.fixture(scope="module")
def browser(request):
    """Chromium, without WebAssembly's optimiser unless the test is marked `optimising`.

    It lasts for one module only: while Playwright runs, no other test can start an event loop.
    """
    flags = getattr(request, "param", [chromium.NO_WASM_OPTIMISER])
    with chromium.launch(*flags) as launched:
        yield launched


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def new_visitor(browser, host, request):
    """A function that makes a visitor on a new device, from the options of a browser context."""
    visitors = []
    with ExitStack() as contexts:

        def make(*, persists=True, **options):
            motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"
            options = {
                "viewport": {"width": 1100, "height": 760},
                "reduced_motion": motion,
            } | options
            context = contexts.enter_context(browser.new_context(**options))
            # A new profile refuses persistent storage, where a regular visitor's would grant it.
            if persists:
                context.add_init_script(PERSISTS)
            context.set_default_timeout(TIMEOUT)
            visitors.append(Visitor.watching(context, host))
            return visitors[-1]

        yield make
        for visitor in visitors:
            assert not (complaints := visitor.unexpected()), "\n".join(complaints)


@pytest.fixture
def visitor(new_visitor):
    """A visitor without the service worker, whose downloads would only slow the test."""
    return new_visitor(service_workers="block")


@pytest.fixture(scope="session")
def next_site(edited_site):
    """A later release, in which only our own files differ."""
    return edited_site(
        "index.html", lambda html: html.replace("<aside", "<p>Next release</p><aside")
    )
