"""What the list of moves asks of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.coach import commentary, judge, reasons
from connect4.coach.judge import Judgement
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.rules import Game
from connect4.rules.study import Line
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class Judged:
    move: Line
    verdict: Verdict
    judgement: Judgement
    reason: Reason | None

    @property
    def label(self) -> str:
        """As in Review, which names an oversight. The page words it, as only it translates."""
        return commentary.label(JudgedMove.of(Game(self.move), self.judgement), self.reason)


@dataclass(frozen=True, slots=True)
class JudgeLine(SolverTask[Judged]):
    """Judges a line's moves from `start` on, the last first."""

    game: Game
    start: int

    def run(self, tools: Tools) -> Iterator[Judged | None]:
        for judgement in judge.judge_game(tools.solver, self.game, self.start):
            if judgement is None:
                yield None
            else:
                move = JudgedMove.of(self.game, judgement)
                yield Judged(move.after.moves, move.verdict, judgement, reasons.plain_reason(move))
