"""How strong a bot is, and where it goes wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import log
from random import Random

from connect4 import english
from connect4.api import entrants, progress, referee
from connect4.api.bots import time_limit as limits
from connect4.api.bots.contestant import Contestant
from connect4.api.bots.time_limit import Limit, Usual
from connect4.api.entrants import Entrant, Ours
from connect4.api.game import Game
from connect4.api.matches import Z, chosen_seed
from connect4.api.players import BuiltIn
from connect4.api.referee import Forfeit, PlayedGame
from connect4.api.reviewing import ReviewedMove, reviewed
from connect4.coach import judge, reasons
from connect4.coach.verdicts import JudgedMove
from connect4.engine import shared
from connect4.engine.pausable import Pausable, run_to_end
from connect4.engine.scores import Result
from connect4.players import ratings
from connect4.players.estimate import Estimate
from connect4.players.opponent import Opponent
from connect4.players.registry import EASY, LADDER, OPPONENTS, PERFECT
from connect4.rules import Colour, Column

MARGIN = 100  # rating points
NARROWEST = 10
RIVALS = (EASY, *LADDER, PERFECT)
CHOICE = 3  # of the rivals nearest to the estimate, so that no one style decides it
PHASES = {"opening": range(14), "middle": range(14, 28), "end": range(28, 42)}  # in discs played
MISTAKES = 5
OF_ONE_THEME = 2
CONSIDERED = 40  # of the plainest mistakes; finding a reason for a deep one is slow


@dataclass(frozen=True, slots=True)
class Kept:
    """How many moves had a win or a draw to keep, and how many kept it."""

    kept: int
    moves: int

    @classmethod
    def of(cls, answers: Sequence[bool]) -> "Kept":
        return cls(sum(answers), len(answers))

    @property
    def share(self) -> float | None:
        return self.kept / self.moves if self.moves else None

    def __str__(self) -> str:
        if self.share is None:
            return "no moves"
        percent = min(round(100 * self.share), 100 if self.kept == self.moves else 99)
        return f"{percent}% of {english.count(self.moves, 'move')}"


@dataclass(frozen=True)
class Grade:
    """A bot's rating, accuracy and worst mistakes. `print` it for a report."""

    rating: int
    margin: int  # at 95%
    nearest: str  # the id of the opponent whose rating is closest
    opening: Kept
    middle: Kept
    end: Kept
    seed: int
    mistakes: tuple[ReviewedMove, ...] = field(repr=False)  # the worst first
    games: tuple[Game, ...] = field(repr=False)  # the bot has red in games 0, 2, 4 and so on
    forfeits: tuple[Forfeit, ...] = field(repr=False)

    def __str__(self) -> str:
        lines = [f"The bot {referee.describe(self.forfeits)}"] * bool(self.forfeits)
        if len(self.forfeits) == len(self.games):
            return "\n".join([*lines, "It finished no game, so its rating means nothing."])
        lines += [
            f"Rating {self.rating} ± {self.margin}, from {len(self.games)} games: {self.likeness}.",
            "Moves that kept a win or a draw:",
            *(f"  {phase:<8} {getattr(self, phase)}" for phase in PHASES),
            "Worst mistakes, with columns from 1:"
            if self.mistakes
            else "None of its legal moves was a mistake.",
        ]
        for move in self.mistakes:
            where = f"After {move.game}" if move.game.moves else "On the empty board"
            lines += [f"  {where} it played {choice_words(move)}.", f"    {move.reason}"]
        return "\n".join(lines)

    @property
    def likeness(self) -> str:
        rival = OPPONENTS[self.nearest]
        gap = self.rating - ratings.of(rival)
        how = "about as strong as" if abs(gap) <= self.margin else "above" if gap > 0 else "below"
        return f"{how} {rival.name} ({ratings.of(rival)})"


@dataclass(frozen=True, slots=True)
class ClimbStep:
    """One game of the climb, and the estimate after it."""

    played: PlayedGame
    rival: str  # an id
    rating: int
    margin: int


def grade(
    bot: Entrant,
    seed: int | None = None,
    *,
    margin: float = MARGIN,
    time_limit: Limit = Usual.LIMIT,
) -> Grade:
    """Plays the bot against the ladder until its rating is known to within `margin` points.

    The solver then judges each of its moves. The bot is anything that `match` takes.
    """
    limits.check(time_limit)
    if not margin >= NARROWEST:
        raise ValueError(f"the margin must be at least {NARROWEST} points, not {margin}")
    found, seed = entrants.find(bot), chosen_seed(seed)
    with entrants.start(found, str(seed), time_limit) as player:
        each_step = filter(None, climb(player, seed, margin, time_limit))
        steps = [*progress.counted(each_step, games_needed(margin))]
    entrants.pass_on_warnings(found, player)
    return run_to_end(report(steps, seed))


def choice_words(move: ReviewedMove) -> str:
    """Name the move and the better ones, as in "column 3, not column 4 or 5"."""
    better = set(move.better)
    if move.reason and move.reason.winner is move.game.to_move:
        better.add(move.reason.line[0])  # the coach shows the plainest win, which may be slower
    return f"column {move.column + 1}, not {english.columns([*better])}"


def games_needed(margin: float) -> int:
    """Estimate the games for a margin: even ones, and a fifth more to find the right rivals."""
    return round(1.2 * (2 * Z * ratings.TENFOLD / log(10) / margin) ** 2)


def climb(player: Contestant, seed: int, margin: float, limit: Limit) -> Iterator[ClimbStep | None]:
    """Yield each game against the ladder until the rating is within `margin`. None is a pause.

    Games start on the empty board, as did those that the ladder's own ratings come from.
    """
    estimate, rng = Estimate(), Random(seed)
    for pair in count():
        if Z * estimate.deviation <= margin:
            return
        rival = rng.choice(_nearest(estimate.rating)[:CHOICE])
        for colour in Colour:
            sides = player, Ours(BuiltIn(rival.id, None)), colour
            played = yield from referee.play(*sides, Game(), f"{seed} {pair} {colour}", limit)
            estimate.add(ratings.as_met(rival.id, colour is Colour.RED), played.result.share)
            yield ClimbStep(played, rival.id, round(estimate.rating), round(Z * estimate.deviation))


def report(steps: Sequence[ClimbStep], seed: int) -> Pausable[Grade]:
    played, moves = [step.played for step in steps], []
    with shared.solver() as solver:
        for each in played:
            for index in reversed(range(each.colour is Colour.YELLOW, len(each.game.moves), 2)):
                before, column = each.game.upto(index), each.game.moves[index]
                judgement = yield from judge.judge(solver, before.position, column)
                moves.append(JudgedMove(before, column, judgement))
            yield
    at_stake = [move for move in moves if move.best_result is not Result.LOSS]
    phases = ([not m.is_error for m in at_stake if m.index in discs] for discs in PHASES.values())
    opening, middle, end = map(Kept.of, phases)
    last = steps[-1]
    return Grade(
        last.rating,
        last.margin,
        _nearest(last.rating)[0].id,
        opening,
        middle,
        end,
        seed,
        mistakes=(yield from _worst(moves)),
        games=tuple(each.game for each in played),
        forfeits=tuple(each.forfeit for each in played if each.forfeit),
    )


def _nearest(rating: float) -> list[Opponent]:
    return sorted(RIVALS, key=lambda rival: abs(ratings.of(rival) - rating))


def _worst(moves: Sequence[JudgedMove]) -> Pausable[tuple[ReviewedMove, ...]]:
    """Return the errors that needed least foresight to avoid, from different games and themes."""
    errors = [move for move in moves if move.is_error]
    plainest = sorted(errors, key=lambda move: (move.horizon, move.result - move.best_result))
    worst: list[ReviewedMove] = []
    themes = Counter[str]()
    with shared.solver() as solver:
        for move in plainest[:CONSIDERED]:
            if any(_are_one_game(move.before.moves, each.game.moves) for each in worst):
                continue
            reason = reasons.plain_reason(move) or (yield from reasons.example_reason(solver, move))
            themes[reason.theme] += 1
            if themes[reason.theme] <= OF_ONE_THEME:
                worst.append(reviewed(move, reason))
            if len(worst) == MISTAKES:
                break
    return tuple(worst)


def _are_one_game(one: Sequence[Column], other: Sequence[Column]) -> bool:
    return all(a == b for a, b in zip(one, other, strict=False))
