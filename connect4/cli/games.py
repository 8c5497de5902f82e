"""The commands that take games: `show`, `move`, `solve` and `review`."""

import sys
import time
from collections.abc import Callable, Sequence
from random import Random

from tqdm import tqdm

from connect4 import api
from connect4.cli import lines, text_board
from connect4.cli import review as review_output
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.players.opponent import Opponent
from connect4.rules import Game, GameError, notation

BAD_INPUT = 2
QUOTED_LENGTH = 50
BAR_DELAY = 1  # seconds; a short job shows no progress bar


def show(text: str) -> int:
    print(text_board.draw(_read(text)))
    return 0


def move(texts: Sequence[str], opponent: Opponent, seed: int | None) -> int:
    solver = native_solver() if opponent.needs_solver else None
    rng = Random(seed)

    def answer(game: Game) -> str:
        decision = run_to_end(opponent.decide(api.unfinished(game), rng, time.monotonic, solver))
        return f"{game} {decision.column + 1}"

    return _answer_each(texts, answer)


def solve(texts: Sequence[str], *, each_column: bool, book: bool) -> int:
    def answer(game: Game) -> str:
        if not each_column:
            return f"{game} {api.solve(str(game), book=book)}"
        scores = api.solve_columns(str(game), book=book)
        return " ".join([str(game), *("-" if score is None else str(score) for score in scores)])

    return _answer_each(texts, answer)


def review(texts: Sequence[str], *, as_json: bool) -> int:
    solver = native_solver()

    def answer(game: Game) -> str:
        if as_json:
            return review_output.as_json(solver, game)
        heading = f"# {game}\n" if len(texts) != 1 else ""
        return heading + review_output.as_text(solver, game)

    return _answer_each(texts, answer, ignore_scores=False)


def _answer_each(
    texts: Sequence[str], answer: Callable[[Game], str], *, ignore_scores: bool = True
) -> int:
    """A bad game is reported, and the others are still answered."""
    status = 0
    source, total = (texts, len(texts)) if texts else lines.from_stdin()
    is_typed = not texts and sys.stdin.isatty()
    with tqdm(
        source, total=total, unit=" games", delay=BAR_DELAY, leave=False, disable=is_typed or None
    ) as bar:
        for text in bar:
            try:
                line, stream = answer(_read(text, ignore_scores=ignore_scores)), sys.stdout
            except GameError as error:
                shown = text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."
                line, stream, status = f"connect4: {shown!r}: {error}", sys.stderr, BAD_INPUT
            if stream.isatty():
                bar.clear()
            if line:
                print(line, file=stream, flush=True)
    return status


def _read(text: str, *, ignore_scores: bool = False) -> Game:
    game, note = notation.read(text, ignore_scores=ignore_scores)
    if note:
        print(f"connect4: {note}", file=sys.stderr)
    return game
