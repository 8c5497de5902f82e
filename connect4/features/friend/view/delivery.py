"""What is known of the line, in words that claim no more than that."""

from connect4.friends import timing
from connect4.friends.contact import Contact, Delivery, Reach
from connect4.friends.kept import FriendGame, Stage
from connect4.ui.words.friend_words import friend, subject


def presence(contact: Contact) -> str:
    if contact.reach is not Reach.CONNECTED:
        return ""  # it cannot be known
    return "Here" if contact.is_friend_here else "Away"


def trouble(held: FriendGame, contact: Contact) -> str:
    """Return why the game has to go on by link just now, if it has."""
    if held.stage is Stage.TO_JOIN:
        return ""
    if contact.reach is Reach.NONE:
        if not held.is_seated:
            return "No relay can be reached, so this may not be the latest position."
        if held.is_unsent and held.game.moves:
            return "No relay can be reached, so this is not sent yet. You can send it as a link."
        return "No relay can be reached. You can go on by sending links."
    if contact.delivery is Delivery.REFUSED and held.is_unsent:
        return "The relays refuse it, so this is not sent yet. You can send it as a link."
    return ""


def progress(held: FriendGame, contact: Contact) -> str:
    """Return how far the last thing that the person did has got."""
    shared, request = held.shared, held.shared.request
    if not held.is_seated:
        return ""
    if shared.live and shared.live.free_seat:
        return "Whoever opens this link first and presses Join is your opponent."
    if (
        contact.is_clock_running
        and not contact.seconds_left[held.you.other]
        and not contact.can_claim
    ):
        return "Their time is up. If no move arrives, you can soon claim the win."
    if request and request.by is held.you and not request.is_refused:
        stages = (
            "Your request is not sent yet.",
            "Your request is stored for {friend}.",
            "{Friend} has seen your request.",
        )
    elif shared.recipient is held.you or not held.game.moves:
        return "Connecting…" if contact.reach is Reach.TRYING else ""
    elif shared.outcome:
        stages = (
            "The result is not sent yet.",
            "The result is stored for {friend}.",
            "{Friend} has seen the result.",
        )
    else:
        stages = (
            "Your move is not sent yet.",
            "Your move is stored for {friend}.",
            "{Friend} has seen your move.",
        )
    unsent, stored, seen = (
        text.format(friend=friend(held), Friend=subject(held)) for text in stages
    )
    if contact.delivery is Delivery.SEEN:
        return seen
    if contact.delivery is Delivery.STORED:
        is_paused = timing.is_timed(shared) and not (contact.is_clock_running or request)
        return f"{stored} Their clock starts when they see it." if is_paused else stored
    if held.is_unsent:
        return unsent
    return "Connecting…" if contact.reach is Reach.TRYING else ""
