"""What an exercise asks of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.coach import judge, reasons
from connect4.coach.judge import Judgement
from connect4.coach.wins import Win
from connect4.rules import Column, Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class Feedback:
    judgement: Judgement
    line: tuple[Column, ...]  # best play after the move
    refutation: Win | None = None  # the other side's win, if the move loses
    missed: Win | None = None  # the win that it let go for a draw, if that was asked for


@dataclass(frozen=True, slots=True)
class JudgeTry(SolverTask[Feedback]):
    """Of the game's last move."""

    game: Game
    finds_missed_win: bool = False

    def run(self, tools: Tools) -> Iterator[Feedback | None]:
        solver, game = tools.solver, self.game
        before = game.upto(len(game.moves) - 1).position
        judgement = yield from judge.judge(solver, before, game.moves[-1])
        if judgement.played < 0:
            yield Feedback(judgement, (), (yield from reasons.find_win(solver, game)))
        elif self.finds_missed_win and judgement.played == 0 < judgement.best:
            yield Feedback(judgement, (), missed=(yield from reasons.find_win(solver, game.undo())))
        else:
            yield Feedback(judgement, (yield from judge.best_line(solver, game.position)))
