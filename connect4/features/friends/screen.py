"""Play by message. After the move, the address bar already holds the link to send."""

from connect4.features.friends import view as letter
from connect4.features.friends.state import FriendGame
from connect4.rules import Column
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Actions, BoardScreen
from connect4.ui.share.dialog import LinkBox

REPLIED = "replied"  # the memo which says that the address's last move was made here


class FriendGameScreen(BoardScreen):
    name = "letter"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        game = self.read(route.moves)
        replied = game.moves and context.navigation.memo == REPLIED
        self._state = FriendGame(game.upto(-1), game.moves[-1]) if replied else FriendGame(game)
        self._box = LinkBox(self.panel.querySelector(".link-box"))

    @property
    def _link(self) -> Route:
        return Route.to(ScreenId.FRIENDS, self._state.game)

    def display(self) -> Display:
        return letter.display(self._state)

    def render(self) -> str:
        self._box.show(None if self._state.reply is None else self._link)
        return super().render()

    def drop(self, column: Column) -> None:
        self._set(self._state.drop(column))

    def actions(self) -> Actions:
        return {"copy": self._box.copy, "take_back": lambda: self._set(self._state.take_back())}

    def _set(self, state: FriendGame) -> None:
        self._state = state
        self.context.navigation.amend(self._link, "" if state.reply is None else REPLIED)
        self.context.render()
