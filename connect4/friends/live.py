"""What an online game adds to the shared state: its secret, its seats, a request and a clock."""

from __future__ import annotations

import os
import struct
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from connect4.players.clock import GameClock
from connect4.rules import Colour

SECRET_BYTES, TOKEN_BYTES = 16, 4
MOST = 255  # of a seat's rank, and of the moves that are taken back in one game

# The secret; the clock's minutes; red's and yellow's rank and token; the takebacks; the request's
# discs, whether it was refused and whether yellow made it; the way it ended; the time used.
LAYOUT = struct.Struct(f">{SECRET_BYTES}s B B{TOKEN_BYTES}s B{TOKEN_BYTES}s B B?? B II")


def new_secret() -> bytes:
    return os.urandom(SECRET_BYTES)


def new_token() -> str:
    return os.urandom(TOKEN_BYTES).hex()


class Loss(IntEnum):
    """How a game was given up. Where two states differ only in this, the lower holds."""

    RESIGNED = 0
    OUT_OF_TIME = 1  # the loser's own device ended it
    CLAIMED = 2  # the winner ended it, as the loser's time had long run out


class Holder(NamedTuple):
    """Who sits in a seat. Of two who take the same seat, the greater `Holder` has it.

    Taking a seat gives it the next odd rank, and the other player makes that even as soon as they
    hear of it. So a latecomer who thought the seat free cannot take it from the first to join.
    """

    rank: int = 0  # 0 while the seat is free
    token: str = "00" * TOKEN_BYTES  # random, and known to the browser that holds the seat

    @property
    def is_confirmed(self) -> bool:
        return self.rank % 2 == 0

    def taken_by(self, token: str) -> Holder:
        return Holder(min((self.rank + 1) | 1, MOST), token)

    def confirmed(self) -> Holder:
        return self._replace(rank=min(self.rank + self.rank % 2, MOST))


class Request(NamedTuple):
    """A request to take a move back. It lapses with the next move. Of two, the greater holds."""

    discs: int  # on the board when it was made
    is_refused: bool
    by: Colour

    @property
    def back_to(self) -> int:
        """How many discs stay: all before the last move of the side that asks."""
        return self.discs - (1 if Colour.of_move(self.discs - 1) is self.by else 2)


@dataclass(frozen=True, slots=True)
class Live:
    secret: bytes  # the keys of the channel come from it. A game and its rematches have the same
    holders: tuple[Holder, Holder] = (Holder(), Holder())  # red's and yellow's
    takebacks: int = 0  # a state with more replaces one with fewer, whatever their moves
    request: Request | None = None  # the latest since the last takeback
    loss: Loss = Loss.RESIGNED  # it has a meaning only if the state names a side as `resigned`
    clock: GameClock | None = None

    @property
    def free_seat(self) -> Colour | None:
        return next((colour for colour in Colour if not self.holder(colour).rank), None)

    def holder(self, colour: Colour) -> Holder:
        return self.holders[colour is Colour.YELLOW]

    def seat_of(self, token: str) -> Colour | None:
        seats = (colour for colour in Colour if self.holder(colour).rank)
        return next((colour for colour in seats if self.holder(colour).token == token), None)

    def with_holder(self, colour: Colour, holder: Holder) -> Live:
        red, yellow = self.holders
        return replace(self, holders=(holder, yellow) if colour is Colour.RED else (red, holder))

    def with_holders_of(self, other: Live) -> Live:
        """Return it with the greater holder of each seat."""
        red, yellow = map(max, self.holders, other.holders)
        return replace(self, holders=(red, yellow))

    def merge(self, other: Live, loss: Loss) -> Live:
        takebacks = max(self.takebacks, other.takebacks)
        requests = (each.request for each in (self, other) if each.takebacks == takebacks)
        return replace(
            self.with_holders_of(other),
            takebacks=takebacks,
            request=max(filter(None, requests), default=None),
            loss=loss,
            clock=self.clock and other.clock and self.clock.merge(other.clock),
        )

    def for_rematch(self, *, swaps_sides: bool) -> Live:
        red, yellow = self.holders
        clock = self.clock and GameClock(self.clock.minutes)
        return Live(self.secret, (yellow, red) if swaps_sides else (red, yellow), clock=clock)

    def __bytes__(self) -> bytes:
        discs, is_refused, by = self.request or (0, False, None)
        clock = self.clock or GameClock(0)
        return LAYOUT.pack(
            self.secret,
            clock.minutes,
            *(part for rank, token in self.holders for part in (rank, bytes.fromhex(token))),
            *(self.takebacks, discs, is_refused, by is Colour.YELLOW, self.loss),
            *clock.used,
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> Live:
        """Read what `bytes` gave. Raises `struct.error` if the length is wrong."""
        secret, minutes, red_rank, red, yellow_rank, yellow, *rest = LAYOUT.unpack(data)
        takebacks, discs, is_refused, by_yellow, loss, *used = rest
        by = Colour.YELLOW if by_yellow else Colour.RED
        return cls(
            secret,
            (Holder(red_rank, red.hex()), Holder(yellow_rank, yellow.hex())),
            takebacks,
            Request(discs, is_refused, by) if discs else None,
            Loss(min(loss, max(Loss))),
            GameClock(minutes, tuple(used)) if minutes else None,
        )
