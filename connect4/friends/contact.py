"""What is known just now of an online game, beyond its state. None of it is stored."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from connect4.friends.shared import SharedGame
from connect4.rules import Colour


class Reach(Enum):
    TRYING = auto()
    CONNECTED = auto()  # at least one relay answers
    NONE = auto()


class Delivery(Enum):
    """How far the state that is held has got."""

    UNKNOWN = auto()
    REFUSED = auto()  # by every relay in reach
    STORED = auto()  # a relay says that it holds it
    SEEN = auto()  # the friend's device says that it was on the screen


class Reaction(StrEnum):
    HELLO = auto()
    GOOD_MOVE = auto()
    WOW = auto()
    OOPS = auto()
    GOOD_GAME = auto()


@dataclass(frozen=True, slots=True)
class Contact:
    reach: Reach = Reach.TRYING
    delivery: Delivery = Delivery.UNKNOWN
    is_friend_here: bool = False  # they have this series on their screen
    seconds_left: dict[Colour, int] = field(default_factory=dict)  # empty without a clock
    is_clock_running: bool = False
    can_claim: bool = False
    reactions: dict[Colour, Reaction] = field(default_factory=dict)  # those of the last moments
    deleted_round: int = 0  # one that the friend has deleted, so that it cannot go on
    disputed: SharedGame | None = None  # the friend's state, if it has our side do something else
