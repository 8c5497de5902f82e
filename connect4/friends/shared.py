"""What the two devices pass to each other: all of a game, every time."""

from __future__ import annotations

import os
import re
import zlib
from dataclasses import dataclass, field, replace

from connect4.friends.live import Live, Loss, Request
from connect4.language import _
from connect4.players.clock import GameClock
from connect4.players.seats import tidy_name
from connect4.rules import Colour, Game, GameError, Outcome

SERIES_BYTES = 4
LAST_ROUND = 0xFFFF

# Control codes, halves of a character, and marks that would turn the text around a name backwards.
_UNSAFE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def safe_names(red: str, yellow: str) -> tuple[str, str]:
    """Return two names, typed or sent, tidied and without control codes. Raises `GameError`."""
    return tidy_name(_UNSAFE.sub("", red)), tidy_name(_UNSAFE.sub("", yellow))


def new_series() -> str:
    return os.urandom(SERIES_BYTES).hex()


@dataclass(frozen=True, slots=True)
class SharedGame:
    series: str  # in hex digits. A game and its rematches have the same
    round: int = 1
    names: tuple[str, str] = ("", "")  # red's and yellow's; either may be empty
    game: Game = field(default_factory=Game)
    resigned: Colour | None = None  # or ran out of time
    live: Live | None = None  # None for a game that is played by links alone

    def __post_init__(self) -> None:
        if self.resigned and self.game.outcome:
            raise GameError(_("nobody can resign a game that is over"))
        request = self.live and self.live.request
        if request and not (request.back_to >= 0 and request.discs <= len(self.game.moves)):
            raise GameError(_("a move that was not played cannot be taken back"))
        if self.is_lost_on_time and not (self.clock and self.resigned is self.game.to_move):
            raise GameError(_("only the side to move can lose on time"))

    @property
    def id(self) -> str:
        return f"{self.series}-{self.round}"

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(self.resigned.other) if self.resigned else self.game.outcome

    @property
    def recipient(self) -> Colour:
        """The side that did not move, resign or claim last."""
        if self.resigned and self.loss is not Loss.CLAIMED:
            return self.resigned.other
        return self.game.to_move

    @property
    def terms(self) -> tuple[bytes, int] | None:
        """What all games of an online series have in common: the secret and the minutes."""
        return (self.live.secret, self.clock.minutes if self.clock else 0) if self.live else None

    @property
    def clock(self) -> GameClock | None:
        return self.live.clock if self.live else None

    @property
    def takebacks(self) -> int:
        return self.live.takebacks if self.live else 0

    @property
    def loss(self) -> Loss:
        return self.live.loss if self.live else Loss.RESIGNED

    @property
    def is_lost_on_time(self) -> bool:
        return self.loss is not Loss.RESIGNED

    @property
    def is_paused(self) -> bool:
        """Whether the side to move waits for the answer to a request of its own."""
        request = self.request
        return request is not None and request.by is self.game.to_move and not request.is_refused

    @property
    def request(self) -> Request | None:
        """The request to take a move back, open or refused, if it was made in this position."""
        request = self.live.request if self.live else None
        is_current = request and request.discs == len(self.game.moves) and not self.outcome
        return request if is_current else None

    def name_of(self, colour: Colour) -> str:
        return self.names[colour is Colour.YELLOW]

    def is_level_with(self, other: SharedGame) -> bool:
        """Say whether the players have done the same in both. Names and seats may differ."""
        ours, theirs = ((s.game, s.resigned, s.takebacks, s.request) for s in (self, other))
        return ours == theirs

    def moves_in_common(self, other: SharedGame) -> int:
        pairs = list(zip(self.game.moves, other.game.moves, strict=False))
        return next((n for n, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))

    def movers_after(self, count: int) -> set[Colour]:
        """Return the sides that have moved since there were `count` discs."""
        return set(map(Colour.of_move, range(count, len(self.game.moves))))

    def merge(self, other: SharedGame) -> SharedGame | None:
        """Return all that either state knows, or None if they cannot both be true.

        So states may come twice, late or not at all. Names that this one has are kept.
        """
        if self.terms != other.terms:
            return None
        pairs = (self, other), (other, self)
        current = [one for one, rival in pairs if one.takebacks >= rival.takebacks]
        behind, ahead = min(current, key=_discs), max(reversed(current), key=_discs)
        if behind.moves_in_common(ahead) < _discs(behind):
            return None
        # A resignation may cross with the friend's move, but the resigner cannot have played on.
        if not behind.is_lost_on_time and behind.resigned in ahead.movers_after(_discs(behind)):
            return None
        if not self.live and {self.resigned, other.resigned} == {*Colour}:
            return None
        # A loss on time is void if that side did move, though the move arrives later. So a lost
        # connection never loses a game. Of two resignations that crossed, the earlier holds.
        losses = [
            (state.loss, _discs(state), state.resigned)
            for state in (self, other)
            if state.resigned
            and not ahead.game.outcome
            and (not state.is_lost_on_time or (state in current and state.game == ahead.game))
        ]
        loss, _, resigned = min(losses, default=(Loss.RESIGNED, 0, None))
        live = self.live.merge(other.live, loss) if self.live and other.live else None
        red, yellow = (self.name_of(colour) or other.name_of(colour) for colour in Colour)
        return SharedGame(self.series, self.round, (red, yellow), ahead.game, resigned, live)

    def branch(self) -> SharedGame:
        """Return it under an id of its own, to keep beside a state that it contradicts.

        The id follows from the state, so that the friend who sent it can recognise it. The branch
        is played by links, as the channel belongs to the other game.
        """
        series = zlib.crc32(f"{self.id} {self.game} {self.resigned}".encode())
        return replace(self, series=f"{series:08x}", live=None)

    def in_round(self, number: int) -> SharedGame:
        """Return the start of another game in its series. Both devices make the same one."""
        swaps_sides, (red, yellow) = (number - self.round) % 2 == 1, self.names
        live = self.live and self.live.for_rematch(swaps_sides=swaps_sides)
        names = (yellow, red) if swaps_sides else (red, yellow)
        return SharedGame(self.series, number, names, live=live)


def _discs(state: SharedGame) -> int:
    return len(state.game.moves)
