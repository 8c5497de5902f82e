"""A game by message. It shows no analysis until it is over."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.friends.state import FriendGame
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import Route, ScreenId


class Action(StrEnum):
    COPY = auto()
    TAKE_BACK = auto()


def display(state: FriendGame) -> Display[Action]:
    game, person = state.game, state.received.to_move
    replied = state.reply is not None
    if game.outcome:
        message = words.state(game, person)
    else:
        message = "Now send the link back." if replied else f"Make one move for {person}."
    lead = words.last_move(game, person) or "A new game, by message."
    return Display(
        title="Play by message",
        scene=Scene(game, state.can_move),
        status=Status(lead, message, person if replied else colour_in_focus(game)),
        route=Route.to(ScreenId.FRIENDS, game),
        texts={"help": "After your move you get a link to send." if state.can_move else ""},
        actions=offered({Action.COPY: replied, Action.TAKE_BACK: replied}),
        links={"review": Route.to(ScreenId.REVIEW, game, you=person).url if game.outcome else ""},
    )
