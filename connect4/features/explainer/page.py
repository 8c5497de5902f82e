"""Starts the chapters, on the position in the address if there is one."""

from dataclasses import replace

import js

from connect4 import words
from connect4.features.explainer import chapters
from connect4.features.explainer import link as links
from connect4.rules import GameError
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.saves import Saves
from connect4.storage.store import Store
from connect4.storage.upgrade import upgrade
from connect4.ui.browser import dom, worker_transport
from connect4.ui.browser.elements import Element, Event, Link
from connect4.ui.browser.local_storage import LocalStorage
from connect4.ui.browser.offline import Offline
from connect4.ui.dialogs.question.dialog import QuestionDialog
from connect4.ui.guard import RatedGames
from connect4.ui.loop import Evaluated
from connect4.ui.routes.route import ScreenId
from connect4.worker.scheduler import Scheduler


def main() -> None:
    """Start the chapters. pages/how-the-ai-works.html calls this."""
    link, scheduler = _read_link(), Scheduler(worker_transport.engine())
    guard = _guard()
    if link.game and not guard.allows(Evaluated.at(link.game), lambda: js.location.reload()):
        link = replace(link, game=None)
    # Last chapter first, because the most recent request runs first.
    # The solver ignores the link, as its verdict on the last move would say who is winning.
    chapters.SolvingChapter(scheduler, guard, links.SearchLink()).start()
    chapters.DropChapter().start()
    chapters.OrderingChapter(scheduler, guard, link).start()
    chapters.ScoringChapter(scheduler, guard, link).start()
    first = chapters.MinimaxChapter(scheduler, guard, link)
    first.start()

    for experiment in dom.find_all(js.document, ".experiment"):
        _announce_once_used(experiment)
    if link.played is not None:
        dom.by_id("play").hidden = True
        back = dom.by_id("back-to-game", Link)
        back.href, back.hidden = f"../#{link.back or ScreenId.GAME}", False
    js.dispatchEvent(js.Event.new("connect4:ready"))
    if link.game and not js.scrollY:
        first.root.scrollIntoView()
        first.root.focus(dom.options(preventScroll=True))
    Offline("../sw.js").start()  # a first visit to this page, too, makes the site work offline


def _guard() -> RatedGames:
    games = Games(Saves(Store(LocalStorage())))
    upgrade(games.saves)
    guard = RatedGames(games, History(games), QuestionDialog().ask)
    for event in "storage", "pageshow":  # a game may have gone on in another tab, or before Back
        dom.on(js.window, event, lambda _: guard.forget())
    return guard


def _read_link() -> links.SearchLink:
    try:
        return links.read(js.location.search)
    except GameError as error:
        cause = words.sentence(str(error))
        text = f"The position in that link cannot be opened. {cause} The usual examples are shown."
        dom.show_text(dom.by_id("bad-link"), text)
        return links.SearchLink()


def _announce_once_used(experiment: Element) -> None:
    """Let screen readers announce a chapter once it is used, and not all as the page starts."""

    def used(_: Event) -> None:
        for region in dom.find_all(experiment, '[aria-live="off"]'):
            region.setAttribute("aria-live", "polite")

    dom.on(experiment, "focusin", used)
    dom.on(experiment, "click", used)
