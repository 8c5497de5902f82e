"""The game."""

from collections.abc import Callable

from connect4.features.play import view as game
from connect4.features.play.state import Play
from connect4.players.match import Match, MatchSetup
from connect4.rules import Column, GameError
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.notices import Topic
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen


class GameScreen(BoardScreen):
    name = "game"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        context.session.resume()
        self._was_assisted = self._play.match.assisted

    @property
    def _play(self) -> Play:
        if self.context.session.play is None:
            raise GameError("there is no saved game on this device")
        return self.context.session.play

    @property
    def _match(self) -> Match:
        return self._play.match

    def refresh(self) -> None:
        self.context.session.resume()
        super().refresh()

    def display(self) -> Display:
        match = self._match
        best = self.context.saves.best_scores()[match.level] if match.is_over and match.level else 0
        return game.display(self._play, best, stalled=self.context.engine.status is not None)

    def render(self) -> str:
        match = self._match
        self.person = match.you
        if match.level and match.assisted and not self._was_assisted:
            self.context.notices.show(Topic.ASSISTED, game.ASSISTED)
        elif match.is_over:
            self.context.notices.withdraw(Topic.ASSISTED)  # the result needs the room
        self._was_assisted = match.assisted
        return super().render()

    def focus(self) -> None:
        self.context.board_panel.board.focus()

    def drop(self, column: Column) -> None:
        self._apply(lambda play: play.drop(column))

    def actions(self) -> Actions:
        return {
            "undo": lambda: self._apply(Play.undo),
            "redo": lambda: self._apply(Play.redo),
            "hint": lambda: self._apply(Play.ask_hint),
            "analyse": self._analyse,
            "share": lambda: self.context.share.open(self._match.game),
            "new_game": self.context.new_game.choose,
            "play_again": self._play_again,
        }

    def _apply(self, event: Callable[[Play], Play]) -> None:
        self.context.session.apply(event)

    def _analyse(self) -> None:
        self._apply(Play.analyse)
        self.context.navigation.go(Route.to(ScreenId.ANALYSIS, self._match.game))

    def _play_again(self) -> None:
        settings = self.context.saves.settings()
        self.context.new_game.request(
            MatchSetup(self._match.level and settings.level, settings.person)
        )
