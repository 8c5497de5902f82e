"""Two states of one game that cannot both be true, and the choice between them."""

from connect4 import words
from connect4.features.friend.state import Friends
from connect4.features.friend.view import sentences
from connect4.features.friend.view.actions import Action
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.words import friend_words
from connect4.ui.words.question import Question

BEFORE_TAKING_THEIRS = Question(
    "Go on from the other game?",
    "It will take the place of the game that is kept here.",
    "Use theirs",
)


def display(state: Friends, disputed: SharedGame) -> Display[Action]:
    held, is_link = state.held.shared, state.link is not None
    choices = Action.SHOW_HELD, Action.SHOW_DISPUTED, Action.KEEP_HELD, Action.TAKE_DISPUTED
    return Display(
        title=friend_words.title(state.held),
        scene=Scene((disputed if state.shows_disputed else held).game),
        status=Status("Nothing here has been overwritten.", _cause(state, disputed)),
        route=state.route,
        texts={
            "held": _difference(state.held, held, disputed),
            "disputed": _difference(state.held, disputed, held),
            "source": "In the link" if is_link else "On their side",
        },
        actions=offered(
            dict.fromkeys(choices, True) | {Action.KEEP_BOTH: is_link and not held.merge(disputed)}
        ),
        switched_on=[Action.SHOW_DISPUTED if state.shows_disputed else Action.SHOW_HELD],
    )


def _cause(state: Friends, disputed: SharedGame) -> str:
    held, common = state.held, state.held.shared.moves_in_common(disputed)
    if state.link is None:
        return "Your friend's game has you do something that was not played here."
    if held.shared.merge(disputed):
        return "This link has you do something that was not played here."
    if common == min(len(held.game.moves), len(disputed.game.moves)):
        return "This link changes how the game ended."
    which = words.ordinal(common // 2 + 1)
    if Colour.of_move(common) is held.you:
        return f"This link changes your {which} move."
    return f"This link changes {friend_words.friend(held)}'s {which} move."


def _difference(held: FriendGame, version: SharedGame, other: SharedGame) -> str:
    """Say what one version has where the two part."""
    common, moves = version.moves_in_common(other), version.game.moves
    if common < min(len(moves), len(other.game.moves)):
        return f"Column {moves[common] + 1}"
    if version.resigned:
        loser = sentences.side(held, version.resigned)
        return f"{loser} ran out of time" if version.is_lost_on_time else f"{loser} resigned"
    return words.count(len(moves), "disc")
