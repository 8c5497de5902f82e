"""A game that is played by sending links."""

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.friend.state import Friends
from connect4.features.friend.view import sentences
from connect4.features.friend.view.actions import Action
from connect4.friends.kept import FriendGame, Stage
from connect4.language import Message, _, pgettext
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import of_friend
from connect4.ui.words.game_words import joined


def display(state: Friends) -> Display[Action]:
    held, is_over = state.held, state.held.shared.outcome is not None
    can_send = held.shared.recipient is not held.you
    review = friend_routes.review(held)
    return Display(
        title=friend_words.title(held),
        scene=Scene(held.game, held.stage is Stage.YOUR_MOVE, celebrates=held.result is Result.WIN),
        status=_status(state),
        route=state.route,
        texts={
            "note": words.facts(_own_side(held), sentences.running_score(state)),
            "send": send_label(held) if can_send else "",
            "rematch": pgettext("button", "Rematch") if is_over else "",
            "switch": _switch_label(held),
        },
        actions=offered(
            {
                Action.SEND: can_send,
                Action.QR_CODE: can_send,
                Action.COPY_LINK: can_send,
                Action.SCANNED: can_send,
                Action.SENT_BY_HAND: state.may_be_sent and held.is_unsent,
                Action.TAKE_BACK: held.can_take_back,
                Action.REMATCH: is_over,
                Action.RESIGN: held.can_resign,
                Action.DELETE: not (held.can_resign or is_over),
                Action.NAMES: True,
                Action.SWITCH_SIDES: held.is_side_guessed,
            }
        ),
        links={
            "review": review.url if review else "",
            "paste": friend_routes.PASTE.url if held.stage is Stage.WAITING else "",
        },
    )


def send_label(held: FriendGame) -> str:
    return friend_words.send_label(held) if held.is_unsent else _("Send again")


def _own_side(held: FriendGame) -> str:
    name = words.isolated(held.shared.name_of(held.you))
    if held.you is Colour.RED:
        return _("You are {name}, with red", name=name) if name else _("You are red")
    return _("You are {name}, with yellow", name=name) if name else _("You are yellow")


def _switch_label(held: FriendGame) -> str:
    unnamed = Message("No, I am yellow") if held.you is Colour.RED else Message("No, I am red")
    return of_friend(held, Message("No, I am {name}"), unnamed)


def _status(state: Friends) -> Status:
    held = state.held
    lead, outcome = state.receipt or _lead(held), held.shared.outcome
    if outcome:
        ending = sentences.ending(held, outcome.winner)
        to_do = _("Now send the result.") if held.is_unsent else ""
        return Status(lead, joined(ending, to_do), outcome.winner)
    if held.stage is Stage.YOUR_MOVE:
        return Status(lead, _("Your move."), held.you)
    if held.stage is Stage.TO_SEND:
        to_do = _("Now send the invitation.") if held.is_invitation else _("Now send your move.")
        return Status(lead, to_do, held.you)
    return Status(lead, sentences.waiting(held), held.you.other)


def _lead(held: FriendGame) -> str:
    moves = held.game.moves
    if held.stage is not Stage.YOUR_MOVE or len(moves) >= 2:
        return sentences.last_act(held)
    if held.is_invitation and not moves:
        return _("You start, and then send the invitation.")
    return _offer(held) if held.is_side_guessed else sentences.last_act(held)


def _offer(held: FriendGame) -> str:
    """Say what the friend's first link of a game brings."""
    moves, is_rematch = held.game.moves, held.shared.round != 1
    if moves and is_rematch:
        named = Message("{name} asks for a rematch, and played column {column}.")
        unnamed = Message("Your friend asks for a rematch, and played column {column}.")
    elif moves:
        named = Message("{name} invites you, and played column {column}.")
        unnamed = Message("Your friend invites you, and played column {column}.")
    elif is_rematch:
        named = Message("{name} asks for a rematch, and you start.")
        unnamed = Message("Your friend asks for a rematch, and you start.")
    else:
        named = Message("{name} invites you, and you start.")
        unnamed = Message("Your friend invites you, and you start.")
    return of_friend(held, named, unnamed, column=moves[-1] + 1 if moves else None)
