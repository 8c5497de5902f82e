"""The commands that take games: `show`, `move`, `solve` and `review`."""

import sys
import time
from collections.abc import Callable, Sequence
from random import Random

from tqdm import tqdm

from connect4 import api, words
from connect4.cli import lines, text_board
from connect4.coach import commentary, judge
from connect4.coach.verdicts import JudgedMove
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
        return str(decision.column + 1)

    return _answer_each(texts, answer)


def solve(texts: Sequence[str], *, each_column: bool, book: bool) -> int:
    def answer(game: Game) -> str:
        if not each_column:
            return str(api.solve(str(game), book=book))
        scores = api.solve_columns(str(game), book=book)
        return " ".join("-" if score is None else str(score) for score in scores)

    return _answer_each(texts, answer)


def review(text: str) -> int:
    game = _read(text)
    judgements = list(filter(None, judge.judge_game(native_solver(), game)))
    for judgement in reversed(judgements):
        judged = JudgedMove.of(game, judgement)
        comment = f"{words.sentence(commentary.best_move(judged))} {commentary.detail(judged)}"
        print(judged.index + 1, judged.column + 1, judged.verdict, comment)
    return 0


def _answer_each(texts: Sequence[str], answer: Callable[[Game], str]) -> int:
    """A bad game is reported, and the others are still answered."""
    status = 0
    source, total = (texts, len(texts)) if texts else lines.from_stdin()
    is_typed = not texts and sys.stdin.isatty()
    with tqdm(
        source, total=total, unit=" games", delay=BAR_DELAY, leave=False, disable=is_typed or None
    ) as bar:
        for text in bar:
            try:
                game = _read(text, ignore_scores=True)
                line, stream = f"{game} {answer(game)}", sys.stdout
            except GameError as error:
                shown = text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."
                line, stream, status = f"connect4: {shown!r}: {error}", sys.stderr, BAD_INPUT
            if stream.isatty():
                bar.clear()
            print(line, file=stream, flush=True)
    return status


def _read(text: str, *, ignore_scores: bool = False) -> Game:
    game, note = notation.read(text, ignore_scores=ignore_scores)
    if note:
        print(f"connect4: {note}", file=sys.stderr)
    return game
