"""A game with a friend. It offers no analysis and no hint until it is over."""

from enum import StrEnum, auto

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.friend.state import Friends
from connect4.friends import arrival
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.friends.shared import SharedGame
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import friend, subject
from connect4.ui.words.question import Question

BEFORE_TAKING_THE_LINKS = Question(
    "Go on from the link's game?",
    "It will take the place of the game that is kept here.",
    "Use the link's",
)


class Action(StrEnum):
    SEND = auto()
    QR_CODE = auto()
    COPY_LINK = auto()
    SCANNED = auto()
    TAKE_BACK = auto()
    REMATCH = auto()
    RESIGN = auto()
    DELETE = auto()
    NAMES = auto()
    SWITCH_SIDES = auto()
    JOIN = auto()  # the button's value is a game's id
    SHOW_HELD = auto()
    SHOW_DISPUTED = auto()
    KEEP_HELD = auto()
    KEEP_BOTH = auto()
    TAKE_DISPUTED = auto()


def display(state: Friends) -> Display[Action]:
    if state.disputed:
        return _dispute(state, state.disputed)
    held, is_over = state.held, state.held.shared.outcome is not None
    can_send = held.shared.recipient is not held.you
    review = friend_routes.review(held)
    score = friend_words.running_score(held, RunningScores([held, *state.others]))
    own_name = words.isolated(held.shared.name_of(held.you))
    side = f"You are {own_name}, with {held.you}" if own_name else f"You are {held.you}"
    return Display(
        title=friend_words.title(held),
        scene=Scene(held.game, held.stage is Stage.YOUR_MOVE, celebrates=held.result is Result.WIN),
        status=_status(state),
        route=state.route,
        texts={
            "sides": " · ".join(filter(None, [side, score])),
            "send": _send_label(held) * can_send,
            "switch": f"No, I am {friend(held, held.you.other)}",
        },
        actions=offered(
            {
                Action.SEND: can_send,
                Action.QR_CODE: can_send,
                Action.COPY_LINK: can_send,
                Action.SCANNED: can_send,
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
            "paste": friend_routes.PASTE.url * (held.stage is Stage.WAITING),
        },
    )


def main_button(held: FriendGame) -> str:
    """Return the page's `data-main`, by which the styles choose the button that stands out."""
    if held.stage is Stage.OVER:
        return "review" if held.result is Result.LOSS else "rematch"
    return "send" if held.stage is Stage.TO_SEND else ""


def could_join(state: Friends) -> list[FriendGame]:
    """Return the games that the plain link which began this one may belong to."""
    held = state.held
    is_fresh = held.is_side_guessed and held.plain_links == {len(held.game.moves)}
    return arrival.continued_by(state.others, held.game) if is_fresh else []


def on_arrival(held: FriendGame, finding: Finding, *, is_plain: bool) -> str:
    """Return what the person should know of the link that they opened."""
    if finding is Finding.OLD:
        return "That link is an old one. This is the latest position."
    if finding is Finding.PLAYED_ELSEWHERE:
        deed = "resignation" if held.shared.resigned is held.you else "move"
        return f"That link has a {deed} of yours that was not made in this browser."
    if is_plain and held.game.moves and finding is not Finding.NEW_GAME:
        what = "continues" if finding is Finding.NEWS else "belongs to"
        return f"That link {what} your game against {friend(held, 'a friend')}."
    return ""


def on_names(held: FriendGame) -> str:
    return f"You are {held.you}. Games against the same name share a running score."


def before_resigning(held: FriendGame) -> Question:
    detail = f"{subject(held)} will be the winner. You then send them the result."
    return Question("Resign this game?", detail, "Resign")


def _send_label(held: FriendGame) -> str:
    return f"Send {friend_words.to_send(held)}" if held.is_unsent else "Send again"


def _status(state: Friends) -> Status:
    held = state.held
    lead, outcome = state.receipt or _lead(held), held.shared.outcome
    if outcome:
        endings = {None: "It is a draw.", held.you: "You win!"}
        ending = endings.get(outcome.winner, f"{subject(held)} wins.")
        return Status(lead, ending + " Now send the result." * held.is_unsent, outcome.winner)
    if held.stage is Stage.YOUR_MOVE:
        return Status(lead, "Your move.", held.you)
    if held.stage is Stage.TO_SEND:
        return Status(lead, f"Now send {friend_words.to_send(held)}.", held.you)
    return Status(lead, f"Waiting for {friend(held)}.", held.you.other)


def _lead(held: FriendGame) -> str:
    game, shared = held.game, held.shared
    if shared.resigned:
        return f"{_side(held, shared.resigned)} resigned."
    if held.is_invitation and not game.moves:
        is_yours = held.stage is Stage.YOUR_MOVE
        return (
            "You start, and then send the invitation." if is_yours else f"{subject(held)} starts."
        )
    last = game.moves and f"played column {game.moves[-1] + 1}"
    if held.is_side_guessed and len(game.moves) < 2 and held.stage is Stage.YOUR_MOVE:
        offer = "invites you" if shared.round == 1 else "asks for a rematch"
        return f"{subject(held)} {offer}, and {last or 'you start'}."
    return f"{_side(held, game.to_move.other)} {last}." if last else f"{subject(held)} starts."


def _side(held: FriendGame, colour: Colour) -> str:
    return "You" if colour is held.you else subject(held)


def _dispute(state: Friends, disputed: SharedGame) -> Display[Action]:
    held, common = state.held.shared, state.held.shared.moves_in_common(disputed)
    if common < min(len(held.game.moves), len(disputed.game.moves)):
        whose = "your" if Colour.of_move(common) is state.held.you else f"{friend(state.held)}'s"
        message = f"This link changes {whose} {words.ordinal(common // 2 + 1)} move."
    else:
        message = "This link changes how the game ended."
    choices = Action.KEEP_HELD, Action.KEEP_BOTH, Action.TAKE_DISPUTED
    return Display(
        title=friend_words.title(state.held),
        scene=Scene((disputed if state.shows_disputed else held).game),
        status=Status("Nothing here has been overwritten.", message),
        route=state.route,
        texts={
            "held": _difference(state.held, held, disputed),
            "disputed": _difference(state.held, disputed, held),
        },
        actions=dict.fromkeys((Action.SHOW_HELD, Action.SHOW_DISPUTED, *choices), True),
        switched_on=[Action.SHOW_DISPUTED if state.shows_disputed else Action.SHOW_HELD],
    )


def _difference(held: FriendGame, version: SharedGame, other: SharedGame) -> str:
    """Say what one version has where the two part."""
    common, moves = version.moves_in_common(other), version.game.moves
    if common < min(len(moves), len(other.game.moves)):
        return f"Column {moves[common] + 1}"
    return f"{_side(held, version.resigned)} resigned" if version.resigned else "Played on"
