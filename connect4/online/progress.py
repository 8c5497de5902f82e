"""How far a transfer has got."""

from enum import Enum, auto
from typing import NamedTuple


class Step(Enum):
    NOT_CONNECTED = auto()
    LOOKING = auto()
    TO_CONFIRM = auto()
    CONFIRMED = auto()  # here, but not yet on the other device
    MOVING = auto()
    DONE = auto()


class TransferProgress(NamedTuple):
    step: Step = Step.NOT_CONNECTED
    check_number: str = ""
    share_done: float = 0
    has_no_relay: bool = False
    is_quiet: bool = False  # the other device has not been heard for a while
