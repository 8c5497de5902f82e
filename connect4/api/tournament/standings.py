"""How a tournament ended."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from connect4 import english
from connect4.api import matches
from connect4.api.referee import PlayedGame
from connect4.api.tournament import fitting
from connect4.api.tournament.fitting import Meeting
from connect4.api.tournament.organiser import Names, Organiser
from connect4.engine.scores import Result


@dataclass(frozen=True)
class Standing:
    player: str
    points: float  # 1 for a win, and a half for a draw
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    rating: int | None  # None if it finished no game against the ladder, or was retired
    margin: int | None  # at 95%
    retired: bool
    uses_engine: bool  # whether its file called our solver or our players
    error: str | None  # why its file did not load
    warnings: tuple[str, ...]

    @property
    def notes(self) -> list[str]:
        """What a reader of the standings has to know of this player, in a few words each."""
        notes = {
            "did not load": self.error,
            "retired": self.retired,
            "calls connect4's solver or players": self.uses_engine,
            english.count(len(self.warnings), "warning"): self.warnings,
        }
        return [note for note, holds in notes.items() if holds]

    @property
    def rating_text(self) -> str:
        if self.rating is None:
            return "-"
        return f"{self.rating} ± {self.margin}" if self.margin else str(self.rating)


@dataclass(frozen=True)
class TournamentResult:
    """The standings, best first. `print` it for a table."""

    standings: tuple[Standing, ...]
    seed: int
    repeats: int  # games that the ratings leave out, as they repeat another
    results: Mapping[Names, tuple[Result, ...]] = field(repr=False)  # of one against another
    played: Mapping[Names, tuple[PlayedGame, ...]] = field(repr=False)  # for each pair, once

    @property
    def places(self) -> list[int]:
        """The place of each standing. Equal points share one."""
        points = [each.points for each in self.standings]
        return [points.index(each) + 1 for each in points]

    def __str__(self) -> str:
        rows = [("", "Player", "Points", "Games", "Forfeits", "Rating", "")]
        for place, each in zip(self.places, self.standings, strict=True):
            numbers = f"{each.points:g}", str(each.games), str(each.forfeits), each.rating_text
            rows.append((str(place), each.player, *numbers, ", ".join(each.notes)))
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(_pad, row, widths, "><>>><<")).rstrip() for row in rows]
        return "\n".join([*lines, *self._remarks()])

    def _remarks(self) -> Iterator[str]:
        for each in self.standings:
            if each.error:
                first, *rest = each.error.splitlines()
                yield f"{first}. {rest[-1].strip() if rest else ''}".rstrip()
            if each.retired:
                yield f"{each.player} kept overrunning its time or memory, so it lost every game."
            yield from (f"{each.player}: {warning}" for warning in each.warnings)
        if self.repeats:
            yield (
                "Some games began on the empty board, and repeat. "
                f"The ratings leave out {english.count(self.repeats, 'game')} for that."
            )


def result(organiser: Organiser) -> TournamentResult:
    """Sum up a finished tournament. A retired bot loses all its games, so nobody is favoured."""
    retired, games = organiser.retired, organiser.rules.games
    played = {
        names: pairing.records[0].games
        for names, pairing in organiser.pairings.items()
        if retired.isdisjoint(names)
    }
    results: dict[Names, tuple[Result, ...]] = {}
    for a, b in organiser.schedule:
        if (a, b) in played:
            results[a, b] = tuple(each.result for each in played[a, b])
            results[b, a] = tuple(each.turned().result for each in played[a, b])
        elif not (organiser.trials[a].error or organiser.trials[b].error):
            for one, other in (a, b), (b, a):
                results[one, other] = (Result.LOSS if one in retired else Result.WIN,) * games
    priors = {
        name: estimate
        for name in organiser.entries
        if (estimate := organiser.trials[name].estimate) and name not in retired
    }
    meetings, repeats = [], 0
    for (a, b), each_game in played.items():
        if a in priors and b in priors:
            has_openings = organiser.pairings[a, b].has_openings
            counted = each_game if has_openings else matches.different(each_game)
            meetings.append(Meeting(a, b, sum(each.result.share for each in counted), len(counted)))
            repeats += len(each_game) - len(counted)
    ratings = fitting.fit(priors, meetings)
    standings = [_standing(organiser, name, results, ratings) for name in organiser.entries]
    standings.sort(key=lambda s: (-s.points, bool(s.error), s.retired, -(s.rating or 0), s.player))
    return TournamentResult(tuple(standings), organiser.rules.seed, repeats, results, played)


def _standing(
    organiser: Organiser,
    name: str,
    results: Mapping[Names, tuple[Result, ...]],
    ratings: Mapping[str, tuple[int, int]],
) -> Standing:
    own = [each for rival in organiser.entries for each in results.get((name, rival), ())]
    records, is_retired = organiser.records[name], name in organiser.retired
    forfeits = sum(
        bool(game.own_forfeit)
        for names, pairing in organiser.pairings.items()
        if name in names and organiser.retired.isdisjoint(names)
        for game in pairing.records[names.index(name)].games
    )
    rating, margin = ratings.get(name, (None, None))
    return Standing(
        player=name,
        points=sum(each.share for each in own),
        games=len(own),
        wins=own.count(Result.WIN),
        draws=own.count(Result.DRAW),
        losses=own.count(Result.LOSS),
        forfeits=len(own) if is_retired else forfeits,
        rating=rating,
        margin=margin,
        retired=is_retired,
        uses_engine=any(each.uses_engine for each in records),
        error=organiser.trials[name].error or None,
        warnings=tuple(dict.fromkeys(warning for each in records for warning in each.warnings)),
    )


def _width(text: str) -> int:
    """Return how many cells of a terminal the text takes."""
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)


def _pad(text: str, width: int, side: str) -> str:
    return f"{text:{side}{width + len(text) - _width(text)}}"
