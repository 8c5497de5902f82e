"""Starts the chapters, on the position in the address if there is one."""

from contextlib import suppress

import js

from connect4 import words
from connect4.features.explainer import link as links
from connect4.features.explainer.drop.chapter import FallChapter
from connect4.features.explainer.minimax.chapter import MinimaxChapter
from connect4.features.explainer.ordering.chapter import OrderingChapter
from connect4.features.explainer.scoring.chapter import ScoringChapter
from connect4.features.explainer.solving.chapter import SolvingChapter
from connect4.rules import GameError
from connect4.ui import dom
from connect4.ui import worker_transport as worker_link
from connect4.worker.scheduler import Lane, Scheduler


def main() -> None:
    """Called by pages/how-the-ai-works.html."""
    link, scheduler = _read_link(), Scheduler(worker_link.engine())
    first = dom.by_id("minimax-experiment")
    # Last chapter first, because the newest wish is served first.
    # The solver ignores the link: a verdict on a game under way would be a hint.
    SolvingChapter(dom.by_id("solving-experiment"), Lane(scheduler)).start()
    FallChapter(dom.by_id("drop-experiment")).start()
    OrderingChapter(dom.by_id("ordering-experiment"), Lane(scheduler), link).start()
    ScoringChapter(dom.by_id("scoring-experiment"), Lane(scheduler), link).start()
    MinimaxChapter(first, Lane(scheduler), link).start()

    for experiment in dom.find(js.document, ".experiment"):
        _speak_once_used(experiment)
    if link.played is not None:
        dom.by_id("play").hidden = True
        dom.by_id("back-to-game").hidden = False
    js.dispatchEvent(js.Event.new("connect4:ready"))
    if link.game and not js.scrollY:
        first.scrollIntoView()
        first.focus(dom.options(preventScroll=True))
    _install()


def _read_link() -> links.Link:
    try:
        return links.read(js.location.search)
    except GameError as error:
        cause = words.sentence(str(error))
        text = f"The position in that link cannot be opened. {cause} The usual examples are shown."
        dom.show_text(dom.by_id("bad-link"), text)
        return links.Link()


def _speak_once_used(experiment: dom.Element) -> None:
    """Or a screen reader would announce the results of every chapter as the page starts."""

    def used(_: dom.Event) -> None:
        for region in dom.find(experiment, '[aria-live="off"]'):
            region.setAttribute("aria-live", "polite")

    dom.on(experiment, "focusin", used)
    dom.on(experiment, "click", used)


def _install() -> None:
    """A first visit to this page, too, makes the site work offline."""
    with suppress(AttributeError):  # a private window, or plain HTTP: it works, but only online
        js.navigator.serviceWorker.register("../sw.js").catch(lambda _: None)
