"""A game as a story of at most three moments, in the order in which they came."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from connect4 import words
from connect4.coach import commentary, win_words
from connect4.coach.reasons import Reason
from connect4.coach.themes import Theme
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.voice import Voice
from connect4.coach.wins import Win, final_win
from connect4.engine.scores import Result, moves_left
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


def summary(moment: Moment, reasons: Mapping[int, Reason], voice: Voice) -> str:
    """Return a moment in one sentence."""
    move, reason = moment.move, reasons.get(moment.move.index)
    if moment.ending:
        return _ending_summary(move, moment.ending, voice)
    if moment.part is Part.FROM_THE_START:
        winner = move.colour if move.result is Result.WIN else move.colour.other
        return voice.say(
            winner,
            "You could win from the start, and never slipped.",
            "{name} could win from the start, and never slipped.",
        )
    is_proof = reason and not reason.win.quiet_moves
    is_missed = reason.is_missed if reason else move.result is not Result.LOSS
    theme = reason.theme if reason and is_proof else None
    is_trap = reason and is_proof and not reason.win.rule
    if theme is Theme.FOUR:
        forms = "Your {nth} move missed a win.", "{name}'s {nth} move missed a win."
    elif theme is Theme.BLOCK:
        forms = "Your {nth} move missed a block.", "{name}'s {nth} move missed a block."
    elif theme is Theme.UNDER:
        forms = (
            "Your {nth} move helped {rival} make four.",
            "{name}'s {nth} move helped {rival} make four.",
        )
    elif is_trap and is_missed:
        forms = (
            "Your {nth} move missed a winning trap.",
            "{name}'s {nth} move missed a winning trap.",
        )
    elif is_trap:
        forms = "Your {nth} move allowed a trap.", "{name}'s {nth} move allowed a trap."
    elif is_missed:
        forms = (
            "Your {nth} move missed a win in {left}.",
            "{name}'s {nth} move missed a win in {left}.",
        )
    else:
        forms = (
            "Your {nth} move gave {rival} a way to win.",
            "{name}'s {nth} move gave {rival} a way to win.",
        )
    left = words.count(moves_left(move.judgement.best, move.index), "move")
    rival = voice.name(move.colour.other)
    return voice.say(move.colour, *forms, nth=commentary.nth(move), left=left, rival=rival)


def how_it_began(first: JudgedMove) -> str:
    """Explain the start of a game in which the loser never had a chance."""
    if first.index:
        return "The position that was set up could already be won by force."
    return (
        "Whoever starts in the middle column can always win, but only by never making a "
        "mistake. The other side can only hold out, and wait for one."
    )


def how_it_ended(win: Win, voice: Voice) -> str:
    """Say what the winner really did, to go with its picture."""
    if win.rule:
        return voice.say(
            win.winner,
            "From here you only had to wait for {prize}. "
            "The other columns filled up, until every move left allowed a four.",
            "From here {name} only had to wait for {prize}. "
            "The other columns filled up, until every move left allowed a four.",
            prize=win_words.prize(win),
        )
    if len(win.line) > 1:
        forms = (
            "You forced {blocks}, then played column {n}.",
            "{name} forced {blocks}, then played column {n}.",
        )
    else:
        forms = "You set a trap with column {n}.", "{name} set a trap with column {n}."
    blocks = f"{len(win.line) // 2} blocks" if len(win.line) > 3 else "a block"
    played = voice.say(win.winner, *forms, blocks=blocks, n=win.line[-1] + 1)
    return f"{played} {win_words.proof(win, voice)}"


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


def _ending_summary(move: JudgedMove, ending: Reason, voice: Voice) -> str:
    win = ending.win
    if not (win.rule or win.end.is_won):
        return voice.say(win.winner, "You won with a trap.", "{name} won with a trap.")
    if win.rule or (ending.theme is Theme.UNDER and move.verdict is Verdict.BEST):
        return voice.say(
            win.winner.other, "You ran out of safe moves.", "{name} ran out of safe moves."
        )
    if ending.theme is Theme.BLOCK:
        forms = "You did not block column {n}.", "{name} did not block column {n}."
        return voice.say(win.winner.other, *forms, n=win.line[0] + 1)
    return voice.say(
        win.winner, "You won on top of the last disc.", "{name} won on top of the last disc."
    )
