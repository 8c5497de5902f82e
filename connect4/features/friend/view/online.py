"""A game that is played online."""

from connect4.engine.scores import Result
from connect4.features.friend.state import Friends
from connect4.features.friend.view import by_link, delivery, sentences
from connect4.features.friend.view.actions import Action
from connect4.friends import takebacks
from connect4.friends.kept import FriendGame, Role, Stage
from connect4.players.clock import clock_face
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import REACTIONS, friend, player, subject

_TAKE = {Colour.RED: Action.TAKE_RED, Colour.YELLOW: Action.TAKE_YELLOW}


def display(state: Friends) -> Display[Action]:
    held, trouble = state.held, delivery.trouble(state.held, state.contact)
    review, actions = friend_routes.review(held), _actions(state, needs_links=bool(trouble))
    texts = {
        "trouble": trouble,
        "note": _note(state, has_trouble=bool(trouble)),
        "send": "Send the invitation" if is_inviting(held) else by_link.send_label(held),
        "rematch": "Rematch" if held.role is Role.PLAYER else "Next game",
        **{f"take-{colour}": _seat_label(held, colour) for colour in Colour},
    }
    for colour in Colour if shows_seats(held) else ():
        texts |= _seat(state, colour)
    can_paste = trouble and held.stage is Stage.WAITING and not is_inviting(held)
    return Display(
        title=friend_words.title(held),
        scene=Scene(held.game, held.stage is Stage.YOUR_MOVE, celebrates=held.result is Result.WIN),
        status=_status(state),
        route=state.route,
        texts=texts,
        actions=actions,
        links={
            "review": review.url if review else "",
            "paste": friend_routes.PASTE.url if can_paste else "",
        },
        switched_on=[Action.MUTE] if state.is_muted else [],
    )


def is_inviting(held: FriendGame) -> bool:
    """Say whether the person has their seat, and the friend's is still free."""
    return bool(held.is_seated and held.shared.live and held.shared.live.free_seat)


def shows_seats(held: FriendGame) -> bool:
    return bool(held.shared.live) and held.stage is not Stage.TO_JOIN and not is_inviting(held)


def _actions(state: Friends, *, needs_links: bool) -> dict[Action, bool]:
    held, contact, live = state.held, state.contact, state.held.shared.live
    is_over, is_playing = bool(held.shared.outcome), held.is_seated and not is_inviting(held)
    has_news = held.is_unsent or held.shared.recipient is not held.you
    can_send = is_inviting(held) or (is_playing and needs_links and has_news)
    can_take = not held.is_seated and held.role is not Role.JOINING and not state.later_rounds
    sides = [held.you] if held.role is Role.PLAYER else list(Colour)
    actions = offered(
        {
            Action.SEND: can_send,
            Action.QR_CODE: can_send,
            Action.SHOW_LINK: shows_seats(held),
            Action.COPY_LINK: True,
            Action.SCANNED: can_send and needs_links,
            Action.SENT_BY_HAND: can_send and needs_links and state.may_be_sent and held.is_unsent,
            Action.JOIN: held.role is Role.INVITED,
            **{_TAKE[side]: can_take and live and live.holder(side).rank for side in sides},
            Action.ALLOW: held.is_asked,
            Action.REFUSE: held.is_asked,
            Action.CLAIM: contact.can_claim,
            Action.REMATCH: state.later_rounds
            or state.is_abandoned
            or (is_over and held.is_seated),
            Action.REACTIONS: is_playing,
            Action.MUTE: True,
            Action.NAMES: held.is_seated,
            Action.RESIGN: held.can_resign,
            Action.DELETE: state.is_abandoned or not (held.can_resign or is_over),
        }
    )
    # It is always there during play, so that no button moves under a finger.
    return actions | (
        {Action.ASK_BACK: takebacks.can_ask(held)} if is_playing and not is_over else {}
    )


def _seat_label(held: FriendGame, colour: Colour) -> str:
    return "Play here" if held.role is Role.PLAYER else f"I am {player(held, colour)}"


def _seat(state: Friends, colour: Colour) -> dict[str, str]:
    """Return the texts of one side's card."""
    held, contact = state.held, state.contact
    is_friend = held.is_seated and colour is not held.you
    reaction = None if is_friend and state.is_muted else contact.reactions.get(colour)
    seconds = contact.seconds_left.get(colour)
    return {
        f"{colour}-name": sentences.side(held, colour),
        f"{colour}-presence": delivery.presence(contact) if is_friend else "",
        f"{colour}-clock": "" if seconds is None else clock_face(seconds),
        f"{colour}-reaction": " ".join(REACTIONS[reaction]) if reaction else "",
    }


def _note(state: Friends, *, has_trouble: bool) -> str:
    held = state.held
    if held.role is Role.INVITED:
        return friend_words.USES_RELAYS
    score = sentences.running_score(state)
    progress = "" if has_trouble or state.is_abandoned else delivery.progress(held, state.contact)
    if state.is_at_odds:
        progress = f"{subject(held)} has another version of this game, so this one cannot go on."
    elif (rematch := state.open_rematch) and held.role is Role.PLAYER:
        is_offer = not rematch.is_invitation and rematch.you not in rematch.shared.movers_after(0)
        progress = f"{subject(held)} wants a rematch." if is_offer else "A rematch has begun."
    return " ".join(filter(None, [progress, score and f"{score}."]))


def _status(state: Friends) -> Status:
    held, shared = state.held, state.held.shared
    if held.role is Role.INVITED:
        return _invitation(held)
    if held.role is Role.JOINING:
        return Status("", "Joining…", busy=True)
    lead, mover = state.receipt or _request(held) or sentences.last_act(held), held.game.to_move
    if shared.outcome:
        return Status(lead, sentences.ending(held, shared.outcome.winner), shared.outcome.winner)
    if held.role is Role.WATCHER:
        return Status(lead, "You are watching.", mover)
    if not held.is_seated:
        return Status("Your seat was taken in another browser.", "You are watching here.", mover)
    if state.is_abandoned:
        return Status("", f"{subject(held)} has deleted this game.")
    if shared.is_paused:
        waiting = (
            f"Waiting for {friend(held)} to answer." if mover is held.you else "Will you allow it?"
        )
        return Status(lead, waiting, mover)
    if is_inviting(held) and not state.receipt:
        lead = "Send your friend the link below."
    if mover is held.you:
        return Status(lead, "Your move.", mover)
    if is_inviting(held):
        return Status(lead, f"Waiting for {friend(held)} to join.", mover)
    return Status(lead, f"Waiting for {friend(held)}.", mover)


def _invitation(held: FriendGame) -> Status:
    live, clock = held.shared.live, held.shared.clock
    if not (live and live.free_seat):
        red, yellow = (player(held, colour) for colour in Colour)
        return Status("Join to watch them.", f"{red} is playing {yellow}.")
    lead = f"You will be {held.you}."
    if clock:
        lead = f"Each side has {clock_face(clock.minutes * 60)} on the clock."
    return Status(lead, f"{subject(held)} invites you to play.", held.you)


def _request(held: FriendGame) -> str:
    request = held.is_seated and held.shared.request
    if not request:
        return ""
    if request.by is not held.you:
        if request.is_refused:
            return ""
        if held.shared.is_paused:
            return f"{subject(held)} asks to take back their last move, and your reply."
        return f"{subject(held)} asks to take their last move back."
    if request.is_refused:
        return f"{subject(held)} would rather your move stood."
    return "You have asked to take your last move back."
