"""Turns the library's grade into the report that is kept with a bot."""

from connect4 import language
from connect4.api import grading
from connect4.api.grading import Grade
from connect4.rules import Game
from connect4.storage.bot_grades import BotGrade, Mistake
from connect4.storage.documents import checksum


@language.using(None)
def to_keep(grade: Grade, bot_id: str, code: str) -> BotGrade:
    """Return the report of a climb, in English. `code` is what the bot had when the climb began."""
    mistakes = (
        Mistake(
            Game(move.game.play(move.column).moves),
            f"Move {move.number}: {move.game.to_move} played {grading.choice_words(move)}",
            str(move.reason),
        )
        for move in grade.mistakes
    )
    return BotGrade(
        bot_id,
        checksum(code),
        grade.rating,
        grade.margin,
        grade.likeness,
        len(grade.games),
        str(grade.opening),
        str(grade.middle),
        str(grade.end),
        tuple(mistakes),
    )
