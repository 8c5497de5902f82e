"""What the two devices pass to each other: all of a game, every time."""

from __future__ import annotations

import os
import re
import zlib
from dataclasses import dataclass, field, replace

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
    resigned: Colour | None = None

    def __post_init__(self) -> None:
        if self.resigned and self.game.outcome:
            raise GameError("nobody can resign a game that is over")

    @property
    def id(self) -> str:
        return f"{self.series}-{self.round}"

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(self.resigned.other) if self.resigned else self.game.outcome

    @property
    def recipient(self) -> Colour:
        """The side that did not act last."""
        return self.resigned.other if self.resigned else self.game.to_move

    def name_of(self, colour: Colour) -> str:
        return self.names[colour is Colour.YELLOW]

    def is_level_with(self, other: SharedGame) -> bool:
        return (self.game, self.resigned) == (other.game, other.resigned)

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
        behind, ahead = sorted((self, other), key=lambda state: len(state.game.moves))
        known = len(behind.game.moves)
        if self.moves_in_common(other) < known or {self.resigned, other.resigned} == {*Colour}:
            return None
        # A resignation may cross with the friend's move, but the resigner cannot have played on.
        if behind.resigned in ahead.movers_after(known):
            return None
        resigned = None if ahead.game.outcome else self.resigned or other.resigned
        red, yellow = (self.name_of(colour) or other.name_of(colour) for colour in Colour)
        return replace(self, names=(red, yellow), game=ahead.game, resigned=resigned)

    def branch(self) -> SharedGame:
        """Return it under an id of its own, always the same, to keep beside one it contradicts."""
        series = zlib.crc32(f"{self.id} {self.game} {self.resigned}".encode())
        return replace(self, series=f"{series:08x}")

    def rematch(self) -> SharedGame:
        """Return the next game, which the other side starts. Both devices make the same one."""
        red, yellow = self.names
        return SharedGame(self.series, self.round % LAST_ROUND + 1, (yellow, red))
