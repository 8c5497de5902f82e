"""Play by message. After the move, the address bar already holds the link to send."""

from typing import assert_never

from connect4.features.friends import view
from connect4.features.friends.state import FriendGame
from connect4.features.friends.view import Action
from connect4.rules import Column
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.linked import linked_game
from connect4.ui.loop import Loop
from connect4.ui.routes import Route
from connect4.ui.screen import BoardScreen
from connect4.ui.share.link_box import LinkBox

REPLIED = "replied"  # the history's note which says that the address's last move was made here


class FriendGameScreen(BoardScreen[FriendGame, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        game = linked_game(context, route)
        replied = game.moves and context.navigation.note == REPLIED
        state = FriendGame(game.upto(-1), game.moves[-1]) if replied else FriendGame(game)
        super().__init__(context, route, Loop(state))
        self._box = LinkBox(dom.find(self.root, ".link-box"))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def render(self) -> str:
        link, replied = self.display().route, self.state.reply is not None
        self._box.show(link if replied else None)
        self.context.navigation.amend(link, REPLIED if replied else "")
        return super().render()

    def drop(self, column: Column) -> None:
        self.apply(lambda state: state.drop(column))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.COPY:
                self._box.copy()
            case Action.TAKE_BACK:
                self.apply(FriendGame.take_back)
            case _:
                assert_never(action)


SCREEN = FriendGameScreen
