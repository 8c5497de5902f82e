"""Why a move was bad: the win that it missed, or the win that it allowed."""

from dataclasses import dataclass

from connect4.coach import judge, proofs
from connect4.coach.proofs import Line
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.wins import Win
from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.engine.search import CENTRE_FIRST
from connect4.engine.solver import Solver
from connect4.rules import Game

OVERSIGHT = 3  # a win within this many moves gets a reason, even if the move kept the result


@dataclass(frozen=True, slots=True)
class Reason:
    index: int  # of the move that it explains
    win: Win

    @property
    def is_missed(self) -> bool:
        """Whether the win was the mover's own. If not, the move allowed it."""
        return len(self.win.start.moves) == self.index

    @property
    def line(self) -> Line:
        """The moves that show the win, from the position before the move that is explained."""
        return self.win.start.moves[self.index :] + self.win.line

    @property
    def theme(self) -> Theme:
        if self.is_missed or self.win.theme is not Theme.FOUR:
            return self.win.theme
        before = self.win.start.upto(self.index).position
        unblocked = set(before.winning_columns(self.win.winner)) - {self.line[0]}
        return Theme.BLOCK if unblocked else Theme.UNDER


def plain_reason(move: JudgedMove) -> Reason | None:
    """The simplest proof of what the move missed or allowed, if there is one.

    A move that kept the result has a reason only if it was an oversight.
    """
    found = []
    for start in _wins_at_stake(move):
        if line := proofs.find_proof(start.position, may_wait=move.is_error):
            if start == move.after and start.position.play(line[0]).is_won:
                # A four that was there to be blocked is plainer than one on top of the move.
                unblocked = set(start.position.winning_columns(start.to_move)) - {move.column}
                line = (min(unblocked),) if line[0] == move.column and unblocked else line
            found.append(Reason(move.index, Win(start, line)))
    if not move.is_error:
        found = [reason for reason in found if _is_oversight(move, reason.win)]
    return min(found, key=lambda each: (bool(each.win.rule), len(each.win.line)), default=None)


def example_reason(solver: Solver, move: JudgedMove) -> Pausable[Reason]:
    """Return a reason for a mistake or a blunder, which always misses a win or allows one."""
    return Reason(move.index, (yield from find_win(solver, *_wins_at_stake(move))))


def find_win(solver: Solver, *starts: Game) -> Pausable[Win]:
    """A short way to a proof, from whichever start has the shortest. Each must be a win.

    Every way with one quiet move is tried, after any run of threats. Failing those, the line
    follows the fastest win, and leaves it at the first chance of a proof. The loser always plays
    a move that holds out longest.
    """
    for start in starts:
        if proof := proofs.find_proof(start.position):
            return Win(start, proof)
    tries = [(start, *run) for start in starts for run in proofs.forcing_runs(start.position)]
    while True:
        onward = []
        for start, line, after in tries:
            yield
            if after.is_full or (yield from solver.at_least(after, 0)):
                continue  # the winner's last move let the win go
            score = yield from solver.score(after)
            for defence in (yield from judge.best_columns(solver, after)):
                if proof := proofs.find_proof(after.play(defence)):
                    return Win(start, (*line, defence, *proof))
                onward.append((score, start, (*line, defence), after.play(defence)))
        _, start, line, position = min(onward, key=lambda step: step[0])
        columns = filter(position.is_open, CENTRE_FIRST)
        tries = [(start, (*line, column), position.play(column)) for column in columns]


def _wins_at_stake(move: JudgedMove) -> list[Game]:
    """Return the games in which the win that the move missed, and the one it allowed, begin."""
    if move.verdict is Verdict.BEST:
        return []
    allowed = [move.after] * (move.result is Result.LOSS)
    return [move.before] * (move.best_result is Result.WIN) + allowed


def _is_oversight(move: JudgedMove, win: Win) -> bool:
    """Return whether the win is short, and sooner than the ending that the move kept."""
    length = (len(win.whole) + 1) // 2
    return length <= OVERSIGHT and length < move.slower_ending
