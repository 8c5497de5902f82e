"""All that the records and the rating need to know of one game, and of them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from connect4.engine.scores import Result
from connect4.players import glicko
from connect4.players.local_game import LocalGame
from connect4.players.seats import Seats
from connect4.rules import Colour

UNNAMED_PAIR = "\n"  # the rivalry of two people who have given no names


class Group(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    EXTRA = "extra"  # a key that adds no row to the list of games, such as a second copy's


class Rivalry(NamedTuple):
    """Two players with a running score, whichever of them starts."""

    id: str  # an opponent's id, two names, or `UNNAMED_PAIR`
    side: Colour  # whose results are kept: the person's, or those of the name that sorts first

    @classmethod
    def of(cls, seats: Seats) -> "Rivalry | None":
        if seats.opponent and seats.you:
            return cls(seats.opponent.id, seats.you)
        if seats.names:
            red, yellow = (name.casefold() for name in seats.names)
            side = Colour.RED if red < yellow else Colour.YELLOW
            return cls("\n".join(sorted([red, yellow])), side)
        if seats.starter:
            return cls(UNNAMED_PAIR, Colour.RED if seats.starter == 1 else Colour.YELLOW)
        return None


class Record(NamedTuple):
    """The best score and the results of one rivalry, for its first side."""

    best: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Summary(NamedTuple):
    """One row of the list of games. Its result is given only if it enters a running score."""

    group: Group
    rivalry: str = ""
    result: Result = Result.DRAW  # for the rivalry's first side
    points: int = 0
    started: bool = False  # whether that side had the first move
    has_two_lines: bool = False  # the game is listed both as finished and as unfinished

    @classmethod
    def of(cls, local: LocalGame) -> "Summary":
        if local.outcome is None:
            return cls(Group.UNFINISHED)
        rivalry = Rivalry.of(local.seats)
        # Two people may let each other take moves back, but a set-up game is never theirs alone.
        is_left_out = local.assisted if local.seats.opponent else local.start or local.is_practice
        if rivalry is None or is_left_out:
            return cls(Group.FINISHED)
        result = Result.of_outcome(local.outcome, rivalry.side)
        return cls(Group.FINISHED, rivalry.id, result, local.points, rivalry.side is Colour.RED)


@dataclass(frozen=True, slots=True)
class Overview:
    """The few figures that all the games come to."""

    rating: int = glicko.FIRST_RATING
    rated_games: int = 0
    unfinished: int = 0
    records: Mapping[str, Record] = field(default_factory=dict)  # by rivalry

    def record(self, rivalry: str) -> Record:
        return self.records.get(rivalry, Record())
