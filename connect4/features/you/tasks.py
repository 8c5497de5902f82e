"""What You asks of the engine: how soundly the person played in past games."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.coach import accuracy, judge, reasons
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove
from connect4.engine.pausable import Pausable
from connect4.engine.solver import Solver
from connect4.rules import Colour, Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    colour: Colour  # the person's


@dataclass(frozen=True, slots=True)
class GameReport:
    played: Played
    kept: int  # of the counted moves, those that kept the result
    counted: int  # the moves where it could be lost
    themes: tuple[Theme, ...]  # of the errors and oversights whose reason is a proof


@dataclass(frozen=True, slots=True)
class ReportOn(SolverTask[GameReport]):
    games: tuple[Played, ...]

    def run(self, tools: Tools) -> Iterator[GameReport | None]:
        for played in self.games:
            yield (yield from _report(tools.solver, played))


def _report(solver: Solver, played: Played) -> Pausable[GameReport]:
    game, kept, themes = played.game, [], []
    own = [index for index in range(len(game.moves)) if Colour.of_move(index) is played.colour]
    for index in reversed(own):
        judgement = yield from judge.judge(solver, game.upto(index).position, game.moves[index])
        move = JudgedMove.of(game, judgement)
        if reason := reasons.plain_reason(move):
            themes.append(reason.theme)
        if (yield from accuracy.counts(solver, move)):
            kept.append(not move.is_error)
        yield
    return GameReport(played, sum(kept), len(kept), tuple(themes))
