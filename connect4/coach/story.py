"""A game as a story of at most three moments."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from connect4 import words
from connect4.coach import commentary, win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.turning_point import CAN_FOLLOW, turning_point
from connect4.coach.verdicts import JudgedMove
from connect4.coach.wins import Win, final_win
from connect4.engine.scores import Result, moves_left
from connect4.rules import Colour, Game

MOST_MOMENTS = 3


class Part(Enum):
    TURNING_POINT = auto()  # the error that teaches most
    DECIDED = auto()  # the loser's last error, if that is another
    FROM_THE_START = auto()  # in place of DECIDED, if the loser never had a chance
    ENDING = auto()


class Moment(NamedTuple):
    part: Part
    move: JudgedMove
    ending: Reason | None = None  # for the ending, the moves that were really played


def tell(
    moves: Sequence[JudgedMove], reasons: Mapping[int, Reason], person: Colour | None
) -> list[Moment]:
    """Return the moments: first one that a person could have seen, and the rest in game order.

    It needs the reasons that are proofs. Those that are only examples change nothing.
    """
    if not moves:
        return []
    game = moves[-1].after
    moments = {}
    if game.position.is_won:
        errors = [move for move in moves if move.is_error and move.colour is game.to_move]
        part, move = (Part.DECIDED, errors[-1]) if errors else (Part.FROM_THE_START, moves[0])
        moments[move.index] = Moment(part, move)
    if point := _turning_point(moves, reasons, game, person):
        moments[point.index] = Moment(Part.TURNING_POINT, point)
    story = [moments[index] for index in sorted(moments)]
    if game.position.is_won and len(moves) > 1:
        ending = _ending(moves, game)
        told = reasons.get(ending.move.index) if ending.move.index in moments else None
        if not (told == ending.ending and told and told.win.end.is_won):
            story.append(ending)
    lead = _lead(story, reasons)
    return sorted(story, key=lambda moment: moment is not lead)


def summary(moment: Moment, reasons: Mapping[int, Reason], person: Colour | None) -> str:
    """Return a moment in one sentence."""
    move, reason = moment.move, reasons.get(moment.move.index)
    names = {colour: "you" if colour is person else colour.title() for colour in Colour}
    which = commentary.which_move(move.index, person)
    if moment.ending:
        return _ending_summary(moment.ending, person)
    if moment.part is Part.FROM_THE_START:
        winner = move.colour if move.result is Result.WIN else move.colour.other
        loser = "You were" if winner.other is person else f"{winner.other.title()} was"
        return f"{loser} lost from the start, as {names[winner]} never slipped."
    if reason and reason.theme is Theme.BLOCK:
        return words.sentence(f"{which} missed a block")
    if reason and reason.theme is Theme.UNDER:
        return words.sentence(f"{which} was right under a threat")
    is_missed = reason.is_missed if reason else move.result is not Result.LOSS
    if reason and reason.win.ending in win_words.TRAPS and not reason.win.quiet_moves:
        verb = "missed a win with" if is_missed else "allowed"
        return words.sentence(f"{which} {verb} {win_words.trap_name(reason.win)}")
    is_deep = move.horizon > CAN_FOLLOW
    if not is_missed:
        way = "a hidden way" if is_deep else "a way"
        return words.sentence(f"{which} gave {names[move.colour.other]} {way} to win")
    left = words.count(moves_left(move.judgement.best, move.index), "move")
    return words.sentence(f"{which} missed a {'well-hidden win' if is_deep else f'win in {left}'}")


def how_it_began(first: JudgedMove) -> str:
    """Explain the start of a game in which the loser never had a chance."""
    if first.index:
        return "The position that was set up could already be won by force."
    return (
        "Red began in the middle column. From there Red can always win, but only by never "
        "making a mistake. Yellow's best plan is to hold out, and wait for one."
    )


def how_it_ended(win: Win) -> str:
    """What the winner really did, to go with its picture."""
    winner, loser = win.winner.title(), win.winner.other.title()
    if win.rule:
        return f"Every move that {loser} had left was right under one of {winner}'s threats."
    run = f"made {loser} block, then " if len(win.line) > 1 else ""
    trap = win_words.trap_name(win)
    return f"{winner} {run}played column {win.line[-1] + 1} to make {trap}. {win_words.trap(win)}"


def _turning_point(
    moves: Sequence[JudgedMove], reasons: Mapping[int, Reason], game: Game, person: Colour | None
) -> JudgedMove | None:
    """Return the error that the story turns on, or None.

    It is the person's, or the loser's if no side is the person's. The other side's takes its place
    if the person won and their own was too deep to follow, or if there is none and they did not
    lose or draw.
    """
    if person and game.outcome and game.outcome.winner is not person:
        return turning_point(moves, person, reasons)
    first = person or game.to_move  # after a win, it is the loser who is to move
    own, others = (turning_point(moves, colour, reasons) for colour in (first, first.other))
    is_beside_the_point = own and person and game.outcome and own.horizon > CAN_FOLLOW
    return others if is_beside_the_point else own or others


def _ending(moves: Sequence[JudgedMove], game: Game) -> Moment:
    """Return the moment of the loser's last move before the winning line, or the first judged."""
    first = moves[0].index
    win = final_win(game, first)
    index = max(len(win.start.moves) - 1, first)
    return Moment(Part.ENDING, moves[index - first], Reason(index, win))


def _lead(story: Sequence[Moment], reasons: Mapping[int, Reason]) -> Moment | None:
    def could_be_seen(moment: Moment) -> bool:
        reason = reasons.get(moment.move.index)
        return moment.move.horizon <= CAN_FOLLOW or bool(reason and not reason.win.quiet_moves)

    points = [moment for moment in story if moment.part is Part.TURNING_POINT]
    endings = [moment for moment in story if moment.ending]
    return next(iter([*filter(could_be_seen, points), *endings, *points, *story]), None)


def _ending_summary(ending: Reason, person: Colour | None) -> str:
    win = ending.win
    winner, loser = (words.name(colour, person) for colour in (win.winner, win.winner.other))
    if win.rule:
        return f"{loser} ran out of safe moves."
    if win.ending in win_words.TRAPS:
        kind = "stacked threats, " * (win.ending is Theme.SEVEN)
        return f"{winner} won with {kind}{win_words.trap_name(win)}."
    if ending.theme is Theme.BLOCK:
        return f"{loser} did not block column {win.line[0] + 1}."
    return f"{loser} played right under a threat, in column {win.line[0] + 1}."
