"""What is known of the line, in words that claim no more than that."""

from typing import NamedTuple

from connect4.friends import timing
from connect4.friends.contact import Contact, Delivery, Reach
from connect4.friends.kept import FriendGame, Stage
from connect4.language import Message, _, pgettext
from connect4.ui.words.friend_words import of_friend
from connect4.ui.words.game_words import joined


class _Stages(NamedTuple):
    """What is said of one thing on its way. Each pair is for a friend with a name, and without."""

    unsent: Message
    stored: tuple[Message, Message]
    seen: tuple[Message, Message]


_REQUEST = _Stages(
    Message("Your request is not sent yet."),
    (
        Message("Your request is stored for {name}."),
        Message("Your request is stored for your friend."),
    ),
    (Message("{name} has seen your request."), Message("Your friend has seen your request.")),
)
_RESULT = _Stages(
    Message("The result is not sent yet."),
    (Message("The result is stored for {name}."), Message("The result is stored for your friend.")),
    (Message("{name} has seen the result."), Message("Your friend has seen the result.")),
)
_MOVE = _Stages(
    Message("Your move is not sent yet."),
    (Message("Your move is stored for {name}."), Message("Your move is stored for your friend.")),
    (Message("{name} has seen your move."), Message("Your friend has seen your move.")),
)


def presence(contact: Contact) -> str:
    if contact.reach is not Reach.CONNECTED:
        return ""  # it cannot be known
    # Translators: whether the friend has the game on their screen. There is little room.
    return pgettext("presence", "Here") if contact.is_friend_here else pgettext("presence", "Away")


def trouble(held: FriendGame, contact: Contact) -> str:
    """Return why the game has to go on by link just now, if it has."""
    if held.stage is Stage.TO_JOIN:
        return ""
    if contact.reach is Reach.NONE:
        if not held.is_seated:
            return _("No relay can be reached, so this may not be the latest position.")
        if held.is_unsent and held.game.moves:
            return _("No relay can be reached, so this is not sent yet. You can send it as a link.")
        return _("No relay can be reached. You can go on by sending links.")
    if contact.delivery is Delivery.REFUSED and held.is_unsent:
        # Translators: "it" and "this" are what you last did, such as a move.
        return _("The relays refuse it, so this is not sent yet. You can send it as a link.")
    return ""


def progress(held: FriendGame, contact: Contact) -> str:
    """Return how far the last thing that the person did has got."""
    shared, request = held.shared, held.shared.request
    if not held.is_seated:
        return ""
    if shared.live and shared.live.free_seat:
        return _("Whoever opens this link first and presses Join is your opponent.")
    if (
        contact.is_clock_running
        and not contact.seconds_left[held.you.other]
        and not contact.can_claim
    ):
        # Translators: "their" is one friend's.
        return _("Their time is up. If no move arrives, you can soon claim the win.")
    if request and request.by is held.you and not request.is_refused:
        return _stage(held, contact, _REQUEST)
    if shared.recipient is held.you or not held.game.moves:
        return _connecting(contact)
    return _stage(held, contact, _RESULT if shared.outcome else _MOVE)


def _stage(held: FriendGame, contact: Contact, stages: _Stages) -> str:
    if contact.delivery is Delivery.SEEN:
        return of_friend(held, *stages.seen)
    if contact.delivery is Delivery.STORED:
        shared = held.shared
        is_paused = timing.is_timed(shared) and not (contact.is_clock_running or shared.request)
        # Translators: "they" is one friend, and "it" is your move.
        clock = _("Their clock starts when they see it.") if is_paused else ""
        return joined(of_friend(held, *stages.stored), clock)
    return stages.unsent() if held.is_unsent else _connecting(contact)


def _connecting(contact: Contact) -> str:
    return _("Connecting…") if contact.reach is Reach.TRYING else ""
