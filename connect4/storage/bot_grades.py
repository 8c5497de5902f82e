"""The latest grade of each bot of the workshop.

It is kept apart from its bot, so that a climb is no edit and can cause no conflict. It stays on
its device, as another climb gives it again.
"""

from typing import NamedTuple

from connect4.rules import Game
from connect4.storage import documents
from connect4.storage.documents import Document, field
from connect4.storage.kind import Kind


class Mistake(NamedTuple):
    game: Game  # up to and with the bad move
    title: str
    reason: str


class BotGrade(NamedTuple):
    bot_id: str  # an example's, or that of a stored bot
    code_sum: str  # the checksum of the code that was graded
    rating: int
    margin: int
    likeness: str  # such as "about as strong as Cat (900)"
    games: int
    opening: str  # each phase's accuracy, such as "80% of 45 moves"
    middle: str
    end: str
    mistakes: tuple[Mistake, ...]

    def is_of(self, code: str) -> bool:
        """Say whether this is the code that was graded."""
        return self.code_sum == documents.checksum(code)


def _read(document: Document) -> BotGrade:
    mistakes = map(documents.as_document, field(document, "mistakes", list))
    return BotGrade(
        field(document, "bot_id", str),
        field(document, "code_sum", str),
        field(document, "rating", int),
        field(document, "margin", int),
        field(document, "likeness", str),
        field(document, "games", int),
        field(document, "opening", str),
        field(document, "middle", str),
        field(document, "end", str),
        tuple(
            Mistake(documents.game(each), field(each, "title", str), field(each, "reason", str))
            for each in mistakes
        ),
    )


def _write(grade: BotGrade) -> Document:
    mistakes = [
        {"moves": str(each.game), "title": each.title, "reason": each.reason}
        for each in grade.mistakes
    ]
    return grade._asdict() | {"mistakes": mistakes}


BOT_GRADES = Kind(
    key="grade:", version=9, read=_read, write=_write, name=lambda grade: grade.bot_id, section=""
)
