"""A game by message. It shows no analysis until it is over."""

from connect4 import words
from connect4.features.friends.state import FriendGame
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import Route, ScreenId


def display(letter: FriendGame) -> Display:
    game, person = letter.game, letter.received.to_move
    replied = letter.reply is not None
    if game.outcome:
        message = words.state(game, person)
    else:
        message = "Now send the link back." if replied else f"Make one move for {person}."
    lead = words.last_move(game, person) or "A new game, by message."
    return Display(
        title="Play by message",
        scene=Scene(game, letter.can_move),
        status=Status(lead, message, person if replied else colour_in_focus(game)),
        texts={"help": "After your move you get a link to send." if letter.can_move else ""},
        actions=offered(copy=replied, take_back=replied),
        links={"review": Route.to(ScreenId.REVIEW, game, you=person).url if game.outcome else ""},
    )
