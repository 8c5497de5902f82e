"""What can be pressed, and which button stands out."""

from collections.abc import Collection
from enum import StrEnum, auto

from connect4.engine.scores import Result
from connect4.friends.kept import FriendGame


class Action(StrEnum):
    SEND = auto()
    QR_CODE = auto()
    SHOW_LINK = auto()
    COPY_LINK = auto()
    SCANNED = auto()
    SENT_BY_HAND = auto()
    TAKE_BACK = auto()
    REMATCH = auto()
    RESIGN = auto()
    DELETE = auto()
    NAMES = auto()
    SWITCH_SIDES = auto()

    JOIN = auto()
    TAKE_RED = auto()
    TAKE_YELLOW = auto()
    ASK_BACK = auto()
    ALLOW = auto()
    REFUSE = auto()
    CLAIM = auto()
    REACTIONS = auto()
    REACT = auto()  # the button's value is the reaction
    MUTE = auto()

    SHOW_HELD = auto()
    SHOW_DISPUTED = auto()
    KEEP_HELD = auto()
    KEEP_BOTH = auto()
    TAKE_DISPUTED = auto()


def main_button(held: FriendGame, actions: Collection[Action]) -> str:
    """Return the page's `data-main`, by which the styles choose the button that stands out."""
    if Action.KEEP_HELD in actions:
        return "dispute" if Action.KEEP_BOTH in actions else "dispute theirs"
    live = held.shared.live
    if Action.SEND in actions and (held.is_unsent or (live and live.free_seat)):
        return "send"
    return "review" if held.result is Result.LOSS and not live else "rematch"
