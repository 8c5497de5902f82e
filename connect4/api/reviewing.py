"""The coach's verdict on each move of a game."""

from dataclasses import dataclass

from connect4.api.game import Game, Moves
from connect4.coach import commentary
from connect4.coach import review as coach
from connect4.coach.reasons import Reason
from connect4.coach.themes import WAITING, Theme
from connect4.coach.verdicts import JudgedMove
from connect4.engine import shared
from connect4.rules import Colour, Column, GameError, notation
from connect4.text import values
from connect4.text.reading import Reading

# A reason's kind is coarser than its theme.
KINDS = {
    Theme.OPEN_THREE: Theme.DOUBLE_THREAT.value,
    Theme.SEVEN: Theme.STACKED.value,
    **dict.fromkeys(WAITING, "waiting"),
}


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a move was bad: the win that it missed, or the win that it allowed."""

    kind: str
    theme: str
    winner: Colour
    line: tuple[Column, ...]  # from the position before the move
    quiet_moves: int
    cells: tuple[str, ...]  # such as "b1"
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    game: Game  # before the move
    column: Column
    verdict: str  # "best", "good", "mistake" or "blunder"
    score: int
    best_score: int
    better: tuple[Column, ...]  # the best columns, if it was not one of them
    reason: Explanation | None

    @property
    def number(self) -> int:
        """The game's first move is number 1."""
        return len(self.game.moves) + 1


def review(moves: Moves, *, from_zero: bool = False) -> list[ReviewedMove]:
    """A verdict on every move, with a reason for each mistake and blunder."""
    game = with_known_order(values.read(moves, from_zero=from_zero))
    with shared.solver() as solver:
        return [reviewed(move, reason) for move, reason in coach.explained(solver, game)]


def with_known_order(reading: Reading) -> Game:
    if reading.study.start:
        raise GameError("a board does not show the order of its moves, so they cannot be reviewed")
    return Game(reading.game)


def reviewed(move: JudgedMove, reason: Reason | None) -> ReviewedMove:
    judgement = move.judgement
    return ReviewedMove(
        Game(move.before),
        move.column,
        move.verdict.value,
        judgement.played,
        judgement.best,
        tuple(sorted(judgement.better)),
        _explanation(reason) if reason else None,
    )


def _explanation(reason: Reason) -> Explanation:
    win = reason.win
    ending = reason.theme if win.end.is_won else win.ending
    return Explanation(
        kind="example" if win.quiet_moves else KINDS.get(ending, ending.value),
        theme=reason.theme.value,
        winner=win.winner,
        line=reason.line,
        quiet_moves=len(win.quiet_moves),
        cells=tuple(notation.cell_name(cell) for cell in win.cells),
        text=commentary.explain(reason),
    )
