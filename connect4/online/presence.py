"""Whether the friend is here. It trusts no clock, and no message that a relay could have kept."""

from typing import NamedTuple

from connect4.friends.contact import Reaction
from connect4.friends.live import new_token
from connect4.online.messages import MOST_VISITS, Pulse

BEAT = 10  # seconds between the pulses of someone who is here
SILENCE = 25  # seconds after which they no longer count as here


class _Visit(NamedTuple):
    number: int  # of its last pulse
    here_until: float


class Presence:
    def __init__(self) -> None:
        self._visit, self._number = new_token(), 0
        self._theirs: dict[str, _Visit] = {}  # the latest last. The friend may have several tabs

    def pulse(self, *, is_here: bool, thought: int = 0, reaction: Reaction | None = None) -> Pulse:
        self._number += 1
        return Pulse(self._visit, self._number, tuple(self._theirs), is_here, thought, reaction)

    def is_friend_here(self, now: float) -> bool:
        return any(0 < visit.here_until - now <= SILENCE for visit in self._theirs.values())

    def is_fresh(self, pulse: Pulse) -> bool:
        """Say whether a pulse was made since this page opened, and is not a repeat."""
        return self._visit in pulse.heard and not self._is_old(pulse)

    def hear(self, pulse: Pulse, now: float) -> bool:
        """Take in the friend's pulse, and say whether they need one in return to know of us."""
        if self._is_old(pulse):
            return False
        is_here, is_known = pulse.is_here and self.is_fresh(pulse), pulse.visit in self._theirs
        self._theirs.pop(pulse.visit, None)
        self._theirs[pulse.visit] = _Visit(pulse.number, now + SILENCE if is_here else 0)
        if len(self._theirs) > MOST_VISITS:
            del self._theirs[next(iter(self._theirs))]
        return pulse.is_here and not (is_known and is_here)

    def _is_old(self, pulse: Pulse) -> bool:
        return pulse.visit in self._theirs and pulse.number <= self._theirs[pulse.visit].number
