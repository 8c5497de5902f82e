"""A game that is played by sending links."""

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.friend.state import Friends
from connect4.features.friend.view import sentences
from connect4.features.friend.view.actions import Action
from connect4.friends.kept import FriendGame, Stage
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import friend, subject


def display(state: Friends) -> Display[Action]:
    held, is_over = state.held, state.held.shared.outcome is not None
    can_send = held.shared.recipient is not held.you
    review = friend_routes.review(held)
    own_name = words.isolated(held.shared.name_of(held.you))
    side = f"You are {own_name}, with {held.you}" if own_name else f"You are {held.you}"
    return Display(
        title=friend_words.title(held),
        scene=Scene(held.game, held.stage is Stage.YOUR_MOVE, celebrates=held.result is Result.WIN),
        status=_status(state),
        route=state.route,
        texts={
            "note": words.facts(side, sentences.running_score(state)),
            "send": send_label(held) if can_send else "",
            "rematch": "Rematch" if is_over else "",
            "switch": f"No, I am {friend(held, held.you.other)}",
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
    return f"Send {friend_words.to_send(held)}" if held.is_unsent else "Send again"


def _status(state: Friends) -> Status:
    held = state.held
    lead, outcome = state.receipt or _lead(held), held.shared.outcome
    if outcome:
        ending = sentences.ending(held, outcome.winner)
        return Status(lead, ending + " Now send the result." * held.is_unsent, outcome.winner)
    if held.stage is Stage.YOUR_MOVE:
        return Status(lead, "Your move.", held.you)
    if held.stage is Stage.TO_SEND:
        return Status(lead, f"Now send {friend_words.to_send(held)}.", held.you)
    return Status(lead, f"Waiting for {friend(held)}.", held.you.other)


def _lead(held: FriendGame) -> str:
    moves = held.game.moves
    if held.stage is not Stage.YOUR_MOVE or len(moves) >= 2:
        return sentences.last_act(held)
    if held.is_invitation and not moves:
        return "You start, and then send the invitation."
    if not held.is_side_guessed:
        return sentences.last_act(held)
    offer = "invites you" if held.shared.round == 1 else "asks for a rematch"
    opening = f"played column {moves[-1] + 1}" if moves else "you start"
    return f"{subject(held)} {offer}, and {opening}."
