"""Writes a study, or a board, in a form that `reader` reads back."""

from collections.abc import Iterator

from connect4.rules import Cell, Game, notation
from connect4.rules.study import Branches, Line, Study

MAX_LENGTH = 10_000  # characters, of the text of one game or study
MADE_UP = "MadeUp"  # the tag for a study's `start`
EMOJI = "⚪🔴🟡"  # for the cells of a game's `grid`

_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r"}
_IN_NOTES = str.maketrans({**_ESCAPES, "}": "\\}"})
_IN_TAGS = str.maketrans({**_ESCAPES, '"': '\\"'})


_last_written: tuple[Study | None, str] = None, ""


def study_text(study: Study) -> str:
    """Return the study as in `1. d1 c1 (1... d2 2. d3) 2. d2 {a note} 2... d3`, below any tags.

    The last text is kept, as the analysis board asks for its address again at every verdict.
    """
    global _last_written
    if _last_written[0] is not study:
        _last_written = study, _write(study)
    return _last_written[1]


def _write(study: Study) -> str:
    tags = {**study.tags, MADE_UP: str(study.start)} if study.start else study.tags
    lines = [f'[{name} "{value.translate(_IN_TAGS)}"]' for name, value in tags.items()]
    # "*" is PGN's open result. Without it, a text that is all in braces could be a list, or JSON.
    ending = ["*"] * (() in study.notes)
    moves = " ".join([*_note(study, ()), *_moves(study, (), study.tree), *ending])
    return "\n".join([*lines, moves]).strip()


def braced(note: str) -> str:
    return f"{{{note.translate(_IN_NOTES)}}}"


def fits(study: Study) -> bool:
    return len(study_text(study)) <= MAX_LENGTH


def emoji(game: Game) -> str:
    return "\n".join("".join(EMOJI[cell] for cell in row) for row in game.grid)


def _moves(study: Study, way: Line, branches: Branches) -> Iterator[str]:
    """The main choice, then each other in brackets, and then what follows the main one."""
    needs_number = True
    while branches:
        (main, onward), *others = branches.items()
        move = (*way, main)
        turn, is_yellows = divmod(len(way), 2)
        if needs_number or not is_yellows:
            yield f"{turn + 1}{'...' if is_yellows else '.'}"
        yield notation.cell_name(Cell(main, way.count(main)))
        yield from _note(study, move)
        for column, after in others:
            yield f"({' '.join(_moves(study, way, {column: after}))})"
        way, branches, needs_number = move, onward, bool(others) or move in study.notes


def _note(study: Study, move: Line) -> list[str]:
    return [braced(study.notes[move])] if move in study.notes else []
