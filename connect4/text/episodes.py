"""Reads an episode of Kaggle's ConnectX, which is JSON with the board after each step.

The moves come from the boards. An action may be one that was refused, or that of the waiting side.
"""

import re
from itertools import groupby

from connect4.language import _
from connect4.rules import Game
from connect4.rules.notation import NotationError
from connect4.rules.study import Study
from connect4.text.reading import Reading, bad_move, check_numbers

_BOARD = re.compile(r"""["']board["']\s*:\s*\[([0-9.,"\s]*)\]""")


def is_episode(text: str) -> bool:
    has_steps = '"steps"' in text or text.count("observation") > 2
    return has_steps and text.lstrip().startswith(("{", "[")) and bool(_BOARD.search(text))


def read(text: str) -> Reading:
    check_numbers(text)
    if text.count("{") > text.count("}") or not text.rstrip().endswith(("}", "]")):
        # Translators: an episode is the record of one game, as the site Kaggle writes it.
        raise NotationError(_("the episode is cut off"))
    boards = ("".join(re.findall(r"(?<![.0-9])[0-9]", board)) for board in _BOARD.findall(text))
    first, *later = (board for board, _repeats in groupby(boards))
    game = Game()
    if first != _cells(game):
        raise NotationError(_("the episode does not begin on the empty board"))
    for board in later:
        if board == first:
            raise NotationError(_("it has more than one episode: give each a line of its own"))
        reached = [after for after in map(game.play, game.legal_moves) if _cells(after) == board]
        if not reached:
            raise bad_move(len(game.moves) + 1, _("no move leads to the next board"))
        [game] = reached
    return Reading(Study((game.moves,)))


def _cells(game: Game) -> str:
    return "".join(str(cell) for row in game.grid for cell in row)
