"""A game that is played online."""

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.friend.state import Friends
from connect4.features.friend.view import by_link, delivery, sentences
from connect4.features.friend.view.actions import Action
from connect4.friends import takebacks
from connect4.friends.contact import Reaction
from connect4.friends.kept import FriendGame, Role, Stage
from connect4.language import Message, _, pgettext
from connect4.players.clock import clock_face
from connect4.rules import Colour
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import friend_routes
from connect4.ui.words import friend_words
from connect4.ui.words.friend_words import REACTIONS, of_friend, player
from connect4.ui.words.game_words import joined

_TAKE = {Colour.RED: Action.TAKE_RED, Colour.YELLOW: Action.TAKE_YELLOW}


def display(state: Friends) -> Display[Action]:
    held, trouble = state.held, delivery.trouble(state.held, state.contact)
    review, actions = friend_routes.review(held), _actions(state, needs_links=bool(trouble))
    texts = {
        "trouble": trouble,
        "note": _note(state, has_trouble=bool(trouble)),
        "send": _("Send the invitation") if held.is_inviting else by_link.send_label(held),
        "rematch": pgettext("button", "Rematch") if held.role is Role.PLAYER else _("Next game"),
        **{f"take-{colour}": _seat_label(held, colour) for colour in Colour},
    }
    for colour in Colour if shows_seats(held) else ():
        texts |= _seat(state, colour)
    can_paste = trouble and held.stage is Stage.WAITING and not held.is_inviting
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


def shows_seats(held: FriendGame) -> bool:
    return bool(held.shared.live) and held.stage is not Stage.TO_JOIN and not held.is_inviting


def _actions(state: Friends, *, needs_links: bool) -> dict[Action, bool]:
    held, contact, live = state.held, state.contact, state.held.shared.live
    is_over, is_playing = bool(held.shared.outcome), held.is_seated and not held.is_inviting
    has_news = held.is_unsent or held.shared.recipient is not held.you
    can_send = held.is_inviting or (is_playing and needs_links and has_news)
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
    if held.role is Role.PLAYER:
        # Translators: a button that moves your seat to this browser.
        return _("Play here")
    return _("I am {name}", name=player(held, colour))


def _seat(state: Friends, colour: Colour) -> dict[str, str]:
    """Return the texts of one side's card."""
    held, contact = state.held, state.contact
    is_friend = held.is_seated and colour is not held.you
    reaction = None if is_friend and state.is_muted else contact.reactions.get(colour)
    seconds = contact.seconds_left.get(colour)
    return {
        f"{colour}-name": _seat_name(held, colour),
        f"{colour}-presence": delivery.presence(contact) if is_friend else "",
        f"{colour}-clock": "" if seconds is None else clock_face(seconds),
        f"{colour}-reaction": _reaction(reaction) if reaction else "",
    }


def _seat_name(held: FriendGame, colour: Colour) -> str:
    if held.role is not Role.PLAYER:
        return player(held, colour)
    if colour is held.you:
        return pgettext("player", "You")
    return words.isolated(held.friend) or pgettext("player", "Your friend")


def _reaction(reaction: Reaction) -> str:
    picture, label = REACTIONS[reaction]
    return f"{picture} {label()}"


def _note(state: Friends, *, has_trouble: bool) -> str:
    held = state.held
    if held.role is Role.INVITED:
        return friend_words.USES_RELAYS()
    score = sentences.running_score(state)
    progress = "" if has_trouble or state.is_abandoned else delivery.progress(held, state.contact)
    if state.is_at_odds:
        progress = of_friend(
            held,
            Message("{name} has another version of this game, so this one cannot go on."),
            Message("Your friend has another version of this game, so this one cannot go on."),
        )
    elif (rematch := state.open_rematch) and held.role is Role.PLAYER:
        is_offer = not rematch.is_invitation and rematch.you not in rematch.shared.movers_after(0)
        wish = Message("{name} wants a rematch."), Message("Your friend wants a rematch.")
        progress = of_friend(held, *wish) if is_offer else _("A rematch has begun.")
    return joined(progress, score and f"{score}.")


def _status(state: Friends) -> Status:
    held, shared = state.held, state.held.shared
    if held.role is Role.INVITED:
        return _invitation(held)
    if held.role is Role.JOINING:
        return Status("", _("Joining…"), busy=True)
    lead, mover = state.receipt or _request(held) or sentences.last_act(held), held.game.to_move
    if shared.outcome:
        return Status(lead, sentences.ending(held, shared.outcome.winner), shared.outcome.winner)
    if held.role is Role.WATCHER:
        return Status(lead, _("You are watching."), mover)
    if not held.is_seated:
        return Status(
            _("Your seat was taken in another browser."), _("You are watching here."), mover
        )
    if state.is_abandoned:
        forms = (
            Message("{name} has deleted this game."),
            Message("Your friend has deleted this game."),
        )
        return Status("", of_friend(held, *forms))
    if shared.is_paused and mover is held.you:
        forms = (
            Message("Waiting for {name} to answer."),
            Message("Waiting for your friend to answer."),
        )
        return Status(lead, of_friend(held, *forms), mover)
    if shared.is_paused:
        # Translators: "it" is the friend's request to take a move back.
        return Status(lead, _("Will you allow it?"), mover)
    if held.is_inviting and not state.receipt:
        lead = _("Send your friend the link below.")
    if mover is held.you:
        return Status(lead, _("Your move."), mover)
    if held.is_inviting:
        forms = Message("Waiting for {name} to join."), Message("Waiting for your friend to join.")
        return Status(lead, of_friend(held, *forms), mover)
    return Status(lead, sentences.waiting(held), mover)


def _invitation(held: FriendGame) -> Status:
    live, clock = held.shared.live, held.shared.clock
    if not (live and live.free_seat):
        red, yellow = (player(held, colour) for colour in Colour)
        return Status(
            _("Join to watch them."), _("{red} is playing {yellow}.", red=red, yellow=yellow)
        )
    lead = _("You will be red.") if held.you is Colour.RED else _("You will be yellow.")
    if clock:
        # Translators: the time is in minutes and seconds, as in 3:00.
        lead = _("Each side has {time} on the clock.", time=clock_face(clock.minutes * 60))
    forms = Message("{name} invites you to play."), Message("Your friend invites you to play.")
    return Status(lead, of_friend(held, *forms), held.you)


def _request(held: FriendGame) -> str:
    request = held.is_seated and held.shared.request
    if not request:
        return ""
    if request.by is not held.you:
        if request.is_refused:
            return ""
        if held.shared.is_paused:
            return of_friend(
                held,
                Message("{name} asks to take back their last move, and your reply."),
                Message("Your friend asks to take back their last move, and your reply."),
            )
        return of_friend(
            held,
            Message("{name} asks to take their last move back."),
            Message("Your friend asks to take their last move back."),
        )
    if request.is_refused:
        return of_friend(
            held,
            Message("{name} would rather your move stood."),
            Message("Your friend would rather your move stood."),
        )
    return _("You have asked to take your last move back.")
