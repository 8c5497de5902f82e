"""The analysis board: a study, a place in it, and what the engine has said of them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from connect4.features.analysis.tasks import Judged, JudgeLine
from connect4.features.analysis.verdict_tree import NO_VERDICTS, VerdictTree
from connect4.rules import Colour, Column, Game
from connect4.rules.study import Line, Study
from connect4.text import writer
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.loop import Evaluated, State
from connect4.worker.tasks import ColumnScore, ScoreColumns


@dataclass(frozen=True, slots=True)
class Analysis(State):
    study: Study
    scored: ColumnScores  # of the position on the board
    kept_id: str = ""  # empty until the study is kept
    you: str | None = None  # the person's side, to pass back to Review
    shows_threats: bool = False
    began: Colour | None = None  # yellow, if Set up swapped the colours, to swap them back
    verdicts: VerdictTree = NO_VERDICTS
    judged_lines: int = field(default=0, compare=False)  # how many lines `task` need not look at
    is_too_long: bool = False  # whether the last change was refused for its length

    @property
    def game(self) -> Game:
        return self.scored.game

    @property
    def move(self) -> Line:
        """The move that is on the board, as the line that ends with it."""
        return self.game.moves

    @property
    def in_variation(self) -> bool:
        return self.study.fork(self.move) != self.move

    @property
    def can_keep(self) -> bool:
        return bool(self.kept_id or self.study.lines[0] or self.study.notes)

    @property
    def evaluated(self) -> Evaluated:
        """Every move of the study has a verdict, but for those that only set its position up."""
        return Evaluated(self.study.lines, min(self.study.start, len(self.study.fork(self.move))))

    @property
    def task(self) -> ScoreColumns | JudgeLine | None:
        """The next job: the columns' scores, then the line on the board, then each other line."""
        lines = self.study.lines
        others = (self._task_for(lines[n]) for n in range(self.judged_lines, len(lines)))
        return (
            self.scored.task
            or self._task_for(self.study.line_through(self.move))
            or next(filter(None, others), None)
        )

    def receive(self, answer: ColumnScore | Judged) -> Analysis:
        if isinstance(answer, Judged):
            return replace(self, verdicts=self.verdicts.add(answer))._skip_judged_lines()
        return replace(self, scored=self.scored.receive(answer))

    def go_to(self, move: Line) -> Analysis:
        """Go to a move or, if the study lacks it, to the last move before it that the study has."""
        while not self.study.has(move):
            move = move[:-1]
        if move == self.move:
            return self
        return replace(self, scored=ColumnScores(Game(move)), is_too_long=False)

    def step(self, moves: int) -> Analysis:
        return self.go_to(self.study.line_through(self.move)[: max(len(self.move) + moves, 0)])

    def switch_variation(self, places: int) -> Analysis:
        """Go to another move that the study has in place of the current one."""
        if not self.move:
            return self
        before = self.move[:-1]
        choices = self.study.choices(before)
        place = (choices.index(self.move[-1]) + places) % len(choices)
        return self.go_to((*before, choices[place]))

    def back_to_the_game(self) -> Analysis:
        return self.go_to(self.study.fork(self.move))

    def drop(self, column: Column) -> Analysis:
        if column not in self.game.legal_moves:
            return self
        move = (*self.move, column)
        return self._change(self.study.add(move)).go_to(move)

    def promote(self) -> Analysis:
        return self._change(self.study.promote(self.move))

    def delete(self, move: Line) -> Analysis:
        return self.showing(self.study.delete(move))

    def write_note(self, text: str) -> Analysis:
        return self._change(self.study.with_note(self.move, text))

    def name(self, name: str) -> Analysis:
        return self._change(self.study.named(name))

    def showing(self, study: Study) -> Analysis:
        changed = replace(self, study=study, is_too_long=False, judged_lines=0)
        return changed._skip_judged_lines().go_to(self.move)

    def switch_threats(self) -> Analysis:
        return replace(self, shows_threats=not self.shows_threats)

    def _task_for(self, line: Line) -> JudgeLine | None:
        set_up = min(self.study.start, len(self.study.fork(line)))
        index = self.verdicts.first_unjudged(line, set_up)
        return None if index is None else JudgeLine(Game(line), index)

    def _skip_judged_lines(self) -> Analysis:
        lines, count = self.study.lines, self.judged_lines
        while count < len(lines) and self._task_for(lines[count]) is None:
            count += 1
        return replace(self, judged_lines=count)

    def _change(self, study: Study) -> Analysis:
        """Show the changed study, or refuse it if its text would be too long to read back."""
        return self.showing(study) if writer.fits(study) else replace(self, is_too_long=True)
