"""The game."""

import time
from typing import assert_never

from connect4.features.play import view
from connect4.features.play.session import GameSession
from connect4.features.play.state import Play
from connect4.features.play.view import Action
from connect4.players.match import MatchSetup
from connect4.rules import Colour, Column
from connect4.ui import dom, match_words
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.notices import Topic
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import BoardScreen


class PlayScreen(BoardScreen[Play, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        self._session = GameSession(context.games, route, int(time.time()))
        super().__init__(context, route, self._session)
        self._was_assisted, self._was_over = self.state.match.assisted, False

    @property
    def you(self) -> Colour | None:
        return self.state.match.seats.you

    def display(self) -> Display[Action]:
        loader, opponent = self.context.history, self.state.match.seats.opponent
        best = loader.history.record(opponent.id).best if opponent and loader.has_loaded else None
        return view.display(self.state, best, stalled=self.context.engine.status is not None)

    def render(self) -> str:
        match = self.state.match
        if match_words.is_shown_as_assisted(match) and not self._was_assisted:
            self.context.notices.show(Topic.ASSISTED, view.ASSISTED)
        elif match.is_over:
            self.context.notices.withdraw(Topic.ASSISTED)  # the result needs the room
        if match.is_over and not self._was_over and match.seats.opponent:
            dom.later(0, self.context.history.update)  # for the best score
        self._was_assisted, self._was_over = match.assisted, match.is_over
        return super().render()

    def focus(self) -> None:
        self.context.board.focus()

    def drop(self, column: Column) -> None:
        self.apply(lambda play: play.drop(column))

    def act(self, action: Action, value: str) -> None:
        context = self.context
        match action:
            case Action.UNDO:
                self.apply(Play.undo)
            case Action.REDO:
                self.apply(Play.redo)
            case Action.HINT:
                self.apply(Play.ask_hint)
            case Action.ANALYSE:
                self.apply(Play.analyse)
                context.navigation.go(Route.to(ScreenId.ANALYSIS, self.state.match.game))
            case Action.SHARE:
                context.share.open(self.state.match.game)
            case Action.NEW_GAME:
                context.new_game.open()
            case Action.PLAY_AGAIN:
                seats = self.state.match.seats
                context.new_game.begin(
                    MatchSetup(context.saves.settings().seats if seats.opponent else seats)
                )
            case _:
                assert_never(action)

    def saves_changed(self) -> None:
        self._session.catch_up()

    def history_changed(self) -> None:
        if self.state.match.is_over and not self.context.history.is_loading:
            self.context.render()


SCREEN = PlayScreen
