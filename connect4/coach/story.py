"""A game as a story of at most three moments, in the order in which they came."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.coach.wins import Win, final_win
from connect4.rules import Game
from connect4.rules.bitboard import cells

MOST_MOMENTS = 3


class Part(Enum):
    SLIP = auto()  # an error or an oversight that could have been found
    FROM_THE_START = auto()  # told if there is none, and the loser never had a chance
    ENDING = auto()


class Moment(NamedTuple):
    part: Part
    move: JudgedMove
    ending: Reason | None = None  # for the ending, the moves that were really played


def tell(
    moves: Sequence[JudgedMove], reasons: Mapping[int, Reason], findable: Collection[int]
) -> list[Moment]:
    """Return the slips that matter most, and the ending. `findable` has the slips' indexes.

    It needs the reasons that are proofs. Those that are only examples change nothing.
    """
    if not moves:
        return []
    game, slips = moves[-1].after, [move for move in moves if move.index in findable]
    if not (game.position.is_won and len(moves) > 1):
        return _choose(slips, reasons, MOST_MOMENTS)
    ending = _ending(moves, game, max(findable, default=0))
    earlier = [move for move in slips if move.index < ending.move.index]
    # A slip that led straight to the end stands for the ending, so that no move is told twice.
    last = Moment(Part.SLIP, ending.move) if ending.move.index in findable else ending
    told = _choose(
        earlier, reasons, MOST_MOMENTS - 1, None if last.ending else reasons.get(last.move.index)
    )
    had_no_chance = not any(move.is_error for move in moves if move.colour is game.to_move)
    if had_no_chance and not slips and ending.move is not moves[0]:
        told = [Moment(Part.FROM_THE_START, moves[0])]
    return [*told, last]


def _choose(
    slips: Sequence[JudgedMove],
    reasons: Mapping[int, Reason],
    most: int,
    told: Reason | None = None,
) -> list[Moment]:
    """Return the slips that changed the result, the plainest first. One win is told only once."""
    chosen, seen = [], {_idea(told)} if told else set()
    for move in sorted(slips, key=lambda move: (not move.is_error, move.horizon, -move.index)):
        reason = reasons.get(move.index)
        idea = _idea(reason) if reason and not reason.win.quiet_moves else move.index
        if idea not in seen:
            seen.add(idea)
            chosen.append(move)
    return [Moment(Part.SLIP, move) for move in sorted(chosen[:most], key=lambda move: move.index)]


def _idea(reason: Reason) -> object:
    return reason.win.winner, reason.win.cells


def _ending(moves: Sequence[JudgedMove], game: Game, last_slip: int) -> Moment:
    """Return the moment of the loser's last move before the winning line, or the first judged."""
    first = moves[0].index
    win = final_win(game, first)
    if win.rule:
        win = _start_of_the_wait(game, max(first, last_slip))
    index = max(len(win.start.moves) - 1, first)
    return Moment(Part.ENDING, moves[index - first], Reason(index, win))


def _start_of_the_wait(game: Game, after: int) -> Win:
    """Return the earliest move past `after` from which the winner waited for the four it made.

    If it waited only for another four, return the last move alone.
    """
    last = len(game.moves) - 1
    found = Win(game.upto(last), game.moves[last:])
    for index in range(last - 2, after, -2):
        earlier = Win(game.upto(index), game.moves[index : index + 1])
        if earlier.rule and tuple(cells(earlier.lines[0])) in game.winning_lines:
            found = earlier
    return found
