"""Beginning a game: the choice of opponent, and the question before one is discarded."""

import os
import time
from dataclasses import replace

from connect4 import words
from connect4.features.play.session import GameSession
from connect4.players.levels import Level
from connect4.players.match import MatchSetup
from connect4.rules import Game
from connect4.storage.saves import Saves
from connect4.ui import dom
from connect4.ui import local_storage as storage
from connect4.ui.navigation import Navigation
from connect4.ui.routes import Route, ScreenId


class NewGameDialog:
    def __init__(self, saves: Saves, session: GameSession, navigation: Navigation) -> None:
        self._saves = saves
        self._referee = session
        self._navigation = navigation
        self._chooser, self._question = dom.by_id("chooser"), dom.by_id("question")
        self._set_up: Game | None = None
        self._asked_about = ""  # the id of the game that the person knows they are ending
        self._pending: MatchSetup | None = None
        dom.on_press(self._chooser, "[data-level]", self._chosen)
        dom.on(self._chooser, "close", lambda _: self._closed())
        dom.on(dom.by_id("end-game"), "click", lambda _: self._confirmed())

    def choose(self, set_up: Game | None = None) -> None:
        """Ask for the level. The same dialog says so if a game would end."""
        self._set_up = set_up
        warning = self._warn()
        dom.show_text(dom.by_id("chooser-warning"), warning)
        dom.set_text(dom.by_id("chooser-cancel"), "Keep playing" if warning else "Cancel")
        dom.set_text(dom.by_id("chooser-title"), "Play from here" if set_up else "New game")
        dom.by_id("by-message").hidden = set_up is not None
        if not self._chooser.open:
            self._chooser.showModal()
        usual = self._chooser.querySelector(f"[data-level={self._saves.settings().level}]")
        (dom.by_id("chooser-cancel") if warning else usual).focus()

    def request(self, terms: MatchSetup) -> None:
        """Begin, after asking if that would end a game."""
        if warning := self._warn():
            self._pending = terms
            dom.set_text(dom.by_id("question-warning"), warning)
            self._question.showModal()
        else:
            self._begin(terms)

    def _warn(self) -> str:
        match = self._saves.current()
        if match is None or not match.is_under_way:
            return ""
        self._asked_about = match.id
        against = f"game against {match.level.title()}" if match.level else "two-player game"
        discs = words.count(len(match.game.moves), "disc")
        return f"Discard your {against} ({discs})? Starting a new game ends it."

    def _chosen(self, button: dom.Element) -> None:
        settings, set_up = self._saves.settings(), self._set_up
        level = Level(button.dataset.level) if button.dataset.level else None
        terms = (
            MatchSetup(level, set_up.to_move, set_up)
            if set_up
            else MatchSetup(level, settings.person)
        )
        current = self._saves.current()
        if current and current.id == self._asked_about:
            self._begin(terms)
        else:
            self.request(terms)

    def _confirmed(self) -> None:
        if self._pending:
            self._begin(self._pending)

    def _begin(self, terms: MatchSetup) -> None:
        self._pending, self._asked_about = None, ""
        if terms.level and not terms.set_up.moves:
            self._saves.keep_settings(replace(self._saves.settings(), level=terms.level))
        self._referee.begin(terms.begin(os.urandom(6).hex(), int(time.time())))
        storage.ask_to_persist()
        from_chooser = self._navigation.route.place is ScreenId.NEW
        self._navigation.go(Route(ScreenId.GAME), replace=from_chooser)

    def _closed(self) -> None:
        if self._navigation.route.place is ScreenId.NEW and not self._chooser.open:
            self._navigation.back(Route())
