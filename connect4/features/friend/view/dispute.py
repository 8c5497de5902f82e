"""Two states of one game that cannot both be true, and the choice between them."""

from connect4.features.friend.state import Friends
from connect4.features.friend.view import sentences
from connect4.features.friend.view.actions import Action
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.language import Message, _
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.words import friend_words, game_words
from connect4.ui.words.question import Question


def before_taking_theirs() -> Question:
    return Question(
        _("Go on from the other game?"),
        _("It will take the place of the game that is kept here."),
        # Translators: take the friend's version of the game, in place of your own.
        _("Use theirs"),
    )


def display(state: Friends, disputed: SharedGame) -> Display[Action]:
    held, is_link = state.held.shared, state.link is not None
    choices = Action.SHOW_HELD, Action.SHOW_DISPUTED, Action.KEEP_HELD, Action.TAKE_DISPUTED
    return Display(
        title=friend_words.title(state.held),
        scene=Scene((disputed if state.shows_disputed else held).game),
        status=Status(_("Nothing here has been overwritten."), _cause(state, disputed)),
        route=state.route,
        texts={
            "held": _difference(state.held, held, disputed),
            "disputed": _difference(state.held, disputed, held),
            # Translators: where the other version of the game is. "Their" is one friend's.
            "source": _("In the link") if is_link else _("On their side"),
        },
        actions=offered(
            dict.fromkeys(choices, True) | {Action.KEEP_BOTH: is_link and not held.merge(disputed)}
        ),
        switched_on=[Action.SHOW_DISPUTED if state.shows_disputed else Action.SHOW_HELD],
    )


def _cause(state: Friends, disputed: SharedGame) -> str:
    held, common = state.held, state.held.shared.moves_in_common(disputed)
    if state.link is None:
        return _("Your friend's game has you do something that was not played here.")
    if held.shared.merge(disputed):
        return _("This link has you do something that was not played here.")
    if common == min(len(held.game.moves), len(disputed.game.moves)):
        return _("This link changes how the game ended.")
    return _changed_move(held, common)


def _changed_move(held: FriendGame, index: int) -> str:
    number = index // 2 + 1
    if Colour.of_move(index) is held.you:
        return _("This link changes your move number {number}.", number=number)
    return friend_words.of_friend(
        held,
        Message("This link changes {name}'s move number {number}."),
        Message("This link changes your friend's move number {number}."),
        number=number,
    )


def _difference(held: FriendGame, version: SharedGame, other: SharedGame) -> str:
    """Say what one version has where the two part."""
    common, moves = version.moves_in_common(other), version.game.moves
    if common < min(len(moves), len(other.game.moves)):
        return _("Column {column}", column=moves[common] + 1)
    if version.resigned and version.is_lost_on_time:
        return sentences.of_side(
            held,
            version.resigned,
            Message("You ran out of time"),
            Message("{name} ran out of time"),
            Message("Your friend ran out of time"),
        )
    if version.resigned:
        return sentences.of_side(
            held,
            version.resigned,
            Message("You resigned"),
            Message("{name} resigned"),
            Message("Your friend resigned"),
        )
    return game_words.discs(version.game)
