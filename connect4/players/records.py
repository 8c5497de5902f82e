"""Best scores and counts, always derived from the past games themselves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from connect4.engine.scores import Result
from connect4.players.levels import Level
from connect4.players.match import Match


@dataclass(frozen=True, slots=True)
class Record:
    best: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0


def records_of(matches: Iterable[Match]) -> dict[Level, Record]:
    """A match that ended in two ways, as it can on two devices, counts once: at its best."""
    endings = sorted((m for m in matches if m.counts), key=lambda m: (_result(m), m.score))
    counted = {match.id: match for match in endings}.values()
    return {level: _record([m for m in counted if m.level is level]) for level in Level}


def _record(matches: list[Match]) -> Record:
    results = Counter(map(_result, matches))
    best = max((match.score for match in matches), default=0)
    return Record(best, results[Result.WIN], results[Result.DRAW], results[Result.LOSS])


def _result(match: Match) -> Result:
    if not match.game.position.is_won:
        return Result.DRAW
    return Result.LOSS if match.game.to_move is match.person else Result.WIN
