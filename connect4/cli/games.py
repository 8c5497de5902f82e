"""The commands that take games: `show`, `move`, `solve` and `review`."""

import sys
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from connect4 import api
from connect4.cli import lines, text_board
from connect4.cli import review as review_output
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.players.opponent import Opponent
from connect4.rules import Game, GameError
from connect4.text import reader

BAD_INPUT = 2
QUOTED_LENGTH = 50
BAR_DELAY = 1  # seconds; a short job shows no progress bar


class Given(NamedTuple):
    """The games of a command line. With no text, they are on standard input."""

    texts: Sequence[str]
    from_zero: bool


def show(text: str, *, from_zero: bool) -> int:
    reading = reader.read(text, from_zero=from_zero)
    _tell(reading.note)
    print(text_board.draw(reading.game))
    return 0


def move(given: Given, opponent: Opponent, seed: int | None) -> int:
    solver = native_solver() if opponent.needs_solver else None
    rng = Random(seed)

    def answer(game: Game) -> str:
        decision = run_to_end(opponent.decide(api.unfinished(game), rng, time.monotonic, solver))
        return f"{game} {decision.column + 1}"

    return _answer_each(given, answer)


def solve(given: Given, *, each_column: bool, book: bool) -> int:
    def answer(game: Game) -> str:
        if not each_column:
            return f"{game} {api.solve(str(game), book=book)}"
        scores = api.solve_columns(str(game), book=book)
        return " ".join([str(game), *("-" if score is None else str(score) for score in scores)])

    return _answer_each(given, answer)


def review(given: Given, *, as_json: bool) -> int:
    solver = native_solver()

    def answer(game: Game) -> str:
        if as_json:
            return review_output.as_json(solver, game)
        heading = f"# {game}\n" if len(given.texts) != 1 else ""
        return heading + review_output.as_text(solver, game)

    return _answer_each(given, answer, needs_moves=True)


def _answer_each(given: Given, answer: Callable[[Game], str], *, needs_moves: bool = False) -> int:
    """A bad game is reported, and the others are still answered.

    `needs_moves` is for an answer about how a game went, and not just about its position.
    """
    status, texts = 0, given.texts
    source, total = (texts, len(texts)) if texts else lines.from_stdin()
    is_typed = not texts and sys.stdin.isatty()
    with tqdm(
        source, total=total, unit=" games", delay=BAR_DELAY, leave=False, disable=is_typed or None
    ) as bar:
        for text in bar:
            try:
                line, stream = answer(_read(text, given.from_zero, needs_moves)), sys.stdout
            except GameError as error:
                shown = text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."
                line, stream, status = f"connect4: {shown!r}: {error}", sys.stderr, BAD_INPUT
            if stream.isatty():
                bar.clear()
            if line:
                print(line, file=stream, flush=True)
    return status


def _read(text: str, from_zero: bool, needs_moves: bool) -> Game:
    reading = reader.read(text, from_zero=from_zero, ignore_scores=not needs_moves)
    if needs_moves and reading.study.start:
        raise GameError("a board does not show the order of its moves, so they cannot be reviewed")
    _tell(reading.note)
    return reading.game


def _tell(note: str) -> None:
    if note:
        print(f"connect4: {note}", file=sys.stderr)
