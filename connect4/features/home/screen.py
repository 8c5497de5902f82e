"""The start screen."""

from connect4.rules import Game
from connect4.ui import dom, match_words
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, Screen


class HomeScreen(Screen):
    name = "home"

    def render(self) -> str:
        match = self.context.saves.current()
        dom.by_id("home").classList.toggle("has-game", match is not None)
        self.context.thumbnail.show(match.game if match else Game())
        if match:
            dom.set_text(dom.by_id("saved-opponent"), match_words.opponent(match))
            dom.set_text(dom.by_id("saved-summary"), match_words.summary(match))
        return ""

    def actions(self) -> Actions:
        go = self.context.navigation.go
        return {
            "continue": lambda: go(Route(ScreenId.GAME)),
            "new_game": lambda: go(Route(ScreenId.NEW)),
        }

    def focus(self) -> None:
        buttons = dom.find(dom.by_id("home"), "[data-action]")
        next(filter(dom.is_visible, buttons)).focus()
        if self.route.place is ScreenId.NEW:
            self.context.new_game.choose()
