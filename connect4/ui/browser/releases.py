"""Two ways out for a file that cannot be had: the cache's copy is bad, or the site has moved on."""

import js

from connect4.ui.browser import dom, promises


def refetch(url: str) -> None:
    """Replace the HTTP cache's copy, which the browser would otherwise go on using."""
    promises.attempt(lambda: _fresh_text(url), lambda _: None)


def reload_if_replaced() -> None:
    """Reload if the host has a new release, as it then lacks the files that this one still needs.

    The game is saved, and the address holds the screen, so a reload loses nothing.
    """

    async def check() -> None:
        page = await _fresh_text(js.location.pathname)
        if "data-release" in page and js.document.documentElement.dataset.release not in page:
            js.location.reload()

    promises.attempt(check, lambda _: None)


async def _fresh_text(url: str) -> str:
    response = await js.fetch(url, dom.options(cache="reload"))
    return str(await response.text())
