"""A real Nostr relay on loopback, so that two windows can play with no internet."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import nostr_sdk

from connect4.site.server import HOST

EVENTS_A_MINUTE = 6000  # for each connection. The default of 60 would slow a large transfer


@contextmanager
def running(port: int = 0) -> Iterator[str]:
    """Run a relay that keeps its events in memory, and give its URL. Port 0 is any free one.

    It runs in threads of its own. Raises `OSError` if the port is taken.
    """
    limit = nostr_sdk.RateLimit(max_reqs=100, notes_per_minute=EVENTS_A_MINUTE)
    builder = nostr_sdk.LocalRelayBuilder().addr(HOST).rate_limit(limit)
    relay = (builder.port(port) if port else builder).build()

    async def start() -> str:
        await relay.run()
        return str(await relay.url())

    try:
        url = asyncio.run(start())
    except nostr_sdk.NostrSdkError as error:
        raise OSError(str(error)) from None
    try:
        yield url
    finally:
        relay.shutdown()
