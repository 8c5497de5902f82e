"""The game."""

from dataclasses import replace
from typing import assert_never

import js

from connect4.features.game import cards, view
from connect4.features.game.session import GameSession, read_standing
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.game.stopwatch import Stopwatch
from connect4.features.game.view import Action
from connect4.players.local_game import Series
from connect4.players.seats import two_people
from connect4.rules import Colour, Column
from connect4.storage.series import remember
from connect4.ui import guard
from connect4.ui.board import confetti
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Field
from connect4.ui.dialogs.new_game.session import follow
from connect4.ui.display import Display
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen
from connect4.ui.words import game_words

TRIUMPH_DELAY = 1.5  # seconds, in which the winning disc lands and its four lights up


class GameScreen(BoardScreen[Play, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = GameSession(context.games)
        play = session.open(route)
        super().__init__(
            context, route, play.after_loading() if context.has_waited else play, session
        )
        self._menu, self._clock = dom.by_id("game-menu", Dialog), dom.by_id("game-clock", Field)
        self._stopwatch = Stopwatch(self.apply)
        self._standing = self._read_standing()
        self._was_over, self._awaits_end = False, not play.local.is_over

    @property
    def you(self) -> Colour | None:
        return self.state.local.seats.you

    @property
    def is_triumph(self) -> bool:
        return cards.is_triumph(self.state.local)

    def display(self) -> Display[Action]:
        stalled = self.context.engine.status is not None
        return view.display(self.state, self._standing, stalled=stalled)

    def render(self) -> str:
        local = self.state.local
        if local.is_over != self._was_over:
            dom.later(0, self.context.history.update)  # for the running score and the rating
        self._was_over = local.is_over
        if self._awaits_end and self.is_triumph:
            self._awaits_end = False
            dom.later(TRIUMPH_DELAY, self._celebrate)
        dom.paint(cards.paint(replace(local, clock=self.state.clock), self._standing))
        dom.by_id("clock-field").hidden = not self.state.can_set_clock
        self._clock.value = str(local.clock.minutes if local.clock else 0)
        self._stopwatch.follow(self.state)
        return super().render()

    def focus(self) -> None:
        self.context.board.focus()

    def close(self) -> None:
        super().close()
        self._stopwatch.stop()

    def drop(self, column: Column) -> None:
        self._stopwatch.lap()
        super().drop(column)

    def typed(self, field: Field) -> None:
        self.apply(lambda play: play.set_clock(int(field.value)))

    def act(self, action: Action, value: str) -> None:
        context, local = self.context, self.state.local
        self._menu.close()
        dom.by_id("triumph", Dialog).close()
        match action:
            case Action.MENU:
                self._menu.showModal()
            case Action.UNDO:
                self.apply(Play.undo)
            case Action.REDO:
                self.apply(Play.redo)
            case Action.HINT:
                self.apply(Play.ask_hint)
            case Action.RESIGN:
                context.question.ask(view.before_resigning(local), lambda: self.apply(Play.resign))
            case Action.ANALYSE if local.would_count:
                context.question.ask(guard.question([local]), self._analyse)
            case Action.ANALYSE:
                self._analyse()
            case Action.SHARE:
                context.share(local.game)
            case Action.NAMES:
                context.names.open(self._names(), view.ON_NAMES(), self._rename)
            case Action.NEW_GAME:
                context.new_game.open()
            case Action.PLAY_AGAIN:
                context.new_game.begin(follow(context.games, local))
            case Action.STRONGER:
                opponent = cards.stronger(local, self._standing)
                context.new_game.begin(follow(context.games, local, opponent))
            case _:
                assert_never(action)

    def settings_changed(self) -> None:
        self.history_changed()  # the next opponent may be another

    def history_changed(self) -> None:
        if not self.context.history.is_loading:
            self._standing = self._read_standing()
            self.context.render()

    def _celebrate(self) -> None:
        """Open the celebration, unless the person has moved on or has opened something else."""
        is_here = self.context.navigation.route == self.route
        if is_here and self.is_triumph and not js.document.querySelector("dialog[open]"):
            dom.by_id("triumph", Dialog).showModal()
            confetti.shower(dom.find(self.root, "#triumph .confetti"))

    def _read_standing(self) -> Standing:
        return read_standing(self.context.saves, self.context.history, self.state.local)

    def _analyse(self) -> None:
        self.apply(Play.analyse)
        self.context.navigation.go(game_routes.analysis(self.state.local))

    def _names(self) -> tuple[str, str]:
        seats = self.state.local.seats
        red, yellow = (game_words.name(seats, colour) if seats.starter else "" for colour in Colour)
        return seats.names or (red, yellow)

    def _rename(self, red: str, yellow: str) -> None:
        if (red, yellow) == self._names() and self.state.local.seats.starter:
            return  # "Player 1" and "Player 2" were left as they were
        seats = two_people(red, yellow)
        self.apply(lambda play: play.rename(seats))
        if not self.state.local.is_practice:
            remember(self.context.saves, Series.TWO_PLAYERS, self.state.local.id, seats)
        self.history_changed()
