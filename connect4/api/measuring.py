"""How often a player keeps the result, on a fixed set of positions."""

import pkgutil
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from connect4.api import entrants, progress, referee
from connect4.api.bots import time_limit as limits
from connect4.api.bots.contestant import BotError, Contestant
from connect4.api.bots.time_limit import Limit, Usual
from connect4.api.entrants import Entrant
from connect4.api.game import Game
from connect4.api.grading import PHASES, Kept
from connect4.api.referee import Forfeit
from connect4.rules import Column

VERSION = 1  # of the set. A set never changes: another one gets the next number
FILE = f"data/accuracy-{VERSION}.txt"
DEPTHS = {"1": range(1, 2), "2-3": range(2, 4), "4-5": range(4, 6), "6+": range(6, 22)}
MOST_WASTED = 60  # seconds of moves that end in a forfeit, with no legal one between them


class Case(NamedTuple):
    """A position in which some moves keep a win or a draw, and others do not."""

    game: Game
    keeping: tuple[Column, ...]
    depth: int  # the winner's moves in the quickest win or, if it is drawn, in the slowest loss

    def __str__(self) -> str:
        return f"{self.game} {''.join(str(column + 1) for column in self.keeping)} {self.depth}"


@dataclass(frozen=True)
class Accuracy:
    """How often a player kept the result. `print` it for a report."""

    share: float
    opening: Kept
    middle: Kept
    end: Kept
    depths: Mapping[str, Kept]
    version: int
    seed: int
    forfeits: tuple[Forfeit, ...] = field(repr=False)

    def __str__(self) -> str:
        parts = {phase: getattr(self, phase) for phase in PHASES}
        whole = Kept(sum(p.kept for p in parts.values()), sum(p.moves for p in parts.values()))
        parts |= {f"depth {name}": each for name, each in self.depths.items()}
        lines = [
            f"Kept a win or a draw in {whole}, on test set {self.version}.",
            *(f"  {name:<10} {each}" for name, each in parts.items()),
        ]
        if self.forfeits:
            lines.append(f"It gave no legal move in {len(self.forfeits):,}, which count as misses.")
        return "\n".join([*lines, *map(str, referee.examples(self.forfeits))])


def accuracy(player: Entrant, seed: int = 0, *, time_limit: Limit = Usual.LIMIT) -> Accuracy:
    """Ask for a move in each position of the test set, and count those that keep the result.

    The player is anything that `match` takes.
    """
    if sys.platform == "emscripten":
        raise NotImplementedError("accuracy does not run in a browser, which lacks its positions")
    limits.check(time_limit)
    found, forfeits, kept = entrants.find(player), [], {}
    with entrants.start(found, str(seed), time_limit) as contestant:
        answers = _answers(contestant, seed, time_limit)
        for case, after in progress.counted(answers, len(cases()), "positions"):
            kept[case] = isinstance(after, Game) and after.moves[-1] in case.keeping
            if isinstance(after, Forfeit):
                forfeits.append(after)
    entrants.pass_on_warnings(found, contestant)
    opening, middle, end = (
        Kept.of([is_kept for case, is_kept in kept.items() if len(case.game.moves) in discs])
        for discs in PHASES.values()
    )
    depths = {
        name: Kept.of([is_kept for case, is_kept in kept.items() if case.depth in moves])
        for name, moves in DEPTHS.items()
    }
    share = sum(kept.values()) / len(kept)
    return Accuracy(share, opening, middle, end, depths, VERSION, seed, tuple(forfeits))


@cache
def cases() -> tuple[Case, ...]:
    """The set. Each line has the moves, the columns that keep the result, and the depth."""
    lines = (pkgutil.get_data("connect4", FILE) or b"").decode().splitlines()
    return tuple(
        Case(Game(moves), tuple(int(digit) - 1 for digit in keeping), int(depth))
        for moves, keeping, depth in map(str.split, lines)
    )


def _answers(player: Contestant, seed: int, limit: Limit) -> Iterator[tuple[Case, Game | Forfeit]]:
    """Each position is a new game to the player, so that no answer depends on another."""
    wasted = 0.0
    for case in cases():
        player.begin(f"{seed} {case.game}")
        with referee.seeding_globals(f"{seed} {case.game}"):
            if player.is_kaggles and len(case.game.moves) > 1:
                # Kaggle always gives an agent its first turn, in which many set themselves up.
                player.move(case.game.upto(len(case.game.moves) % 2), limit)
            after = referee.take_turn(player, case.game, limit)
        wasted = wasted + after.seconds if isinstance(after, Forfeit) else 0
        if wasted > MOST_WASTED:
            raise BotError(f"the player has made no legal move for {MOST_WASTED} s. {after}")
        yield case, after
