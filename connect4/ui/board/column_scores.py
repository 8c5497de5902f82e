"""A position whose columns get their exact scores one by one, and their labels on the board."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.engine.scores import Result, moves_left
from connect4.language import pgettext
from connect4.rules import Column, Game
from connect4.ui.board.scene import Label, Tone
from connect4.ui.loop import State
from connect4.worker.tasks import ColumnScore, ScoreColumns

TONES = {Result.WIN: Tone.WIN, Result.DRAW: Tone.DRAW, Result.LOSS: Tone.LOSS}


@dataclass(frozen=True, slots=True)
class ColumnScores(State):
    game: Game
    scores: tuple[ColumnScore, ...] = ()

    @property
    def best(self) -> int | None:
        """The position's score, once every column's is known."""
        complete = len(self.scores) == len(self.game.position.open_columns)
        return max((scored.score for scored in self.scores), default=None) if complete else None

    @property
    def task(self) -> ScoreColumns | None:
        return ScoreColumns(self.game) if self.best is None and not self.game.outcome else None

    def of(self, column: Column) -> int:
        """Return the score of an open column, once `best` is known."""
        return next(scored.score for scored in self.scores if scored.column == column)

    def receive(self, answer: ColumnScore) -> ColumnScores:
        return self if answer in self.scores else replace(self, scores=(*self.scores, answer))


def labels(state: ColumnScores) -> dict[Column, Label]:
    game, best = state.game, state.best
    found = {} if game.outcome else dict.fromkeys(game.position.open_columns, Label("…"))
    for scored in state.scores:
        text = _prospect(scored.score, len(game.moves))
        found[scored.column] = Label(text, TONES[Result.of(scored.score)], scored.score == best)
    return found


def _prospect(score: int, discs: int) -> str:
    if score == 0:
        # Translators: This move leads to a draw. There is room for seven letters.
        return pgettext("over a column", "draws")
    if score > 0:
        # Translators: Three words, the number last. The first has a line of seven letters.
        return pgettext("over a column", "wins in {moves}", moves=moves_left(score, discs))
    # Translators: Three words, the number last. The first has a line of seven letters.
    return pgettext("over a column", "loses in {moves}", moves=moves_left(score, discs))
