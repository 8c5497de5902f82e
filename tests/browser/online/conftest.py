"""A site with three real relays on loopback, which each test finds empty and in working order."""

from contextlib import ExitStack

import pytest

from connect4.site import build
from tools.faulty_relay import FaultyRelay


@pytest.fixture(scope="session")
def running_relays():
    with ExitStack() as stack:
        yield [stack.enter_context(FaultyRelay()) for _ in range(3)]


@pytest.fixture(scope="session")
def site(running_relays):
    return build.build(relays=[relay.url for relay in running_relays])


@pytest.fixture(autouse=True)
def relays(running_relays):
    for relay in running_relays:
        relay.latency, relay.refuses, relay.repeats, relay.received = 0, False, False, []
        relay.forget()
    return running_relays


@pytest.fixture
def person(new_visitor):
    """A function that makes a visitor on a new device, whose clock may be some minutes ahead."""

    def make(minutes_ahead=0, **options):
        visitor = new_visitor(service_workers="block", **options)
        visitor.expected.append("WebSocket")  # the browser logs each connection that fails
        if minutes_ahead:
            shift = f"const now = Date.now; Date.now = () => now() + {minutes_ahead * 60_000}"
            visitor.page.context.add_init_script(f"{{ {shift} }}")
        return visitor

    return make
