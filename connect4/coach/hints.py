"""The first half of a hint: what to look for, and rings on the board that say where."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from connect4.coach import proofs
from connect4.coach.themes import Theme
from connect4.coach.threats import lines_through
from connect4.coach.wins import Win
from connect4.language import Message
from connect4.rules import WIDTH, Cell, Colour, Column, Game, Position
from connect4.rules.bitboard import cells

TO_WIN = {
    Theme.FOUR: Message("You can make four right now, with the ringed discs."),
    Theme.OPEN_THREE: Message("Make three in a row with both ends free. Look at the rings."),
    Theme.DOUBLE_THREAT: Message("One disc can make two threats at once. Look at the rings."),
    Theme.STACKED: Message("Make two threats, one on top of the other. Look at the rings."),
    Theme.SEVEN: Message("A row and a diagonal can make a 7. Look at the rings."),
    Theme.FORCING_RUN: Message("Start with a threat that must be blocked. Look at the rings."),
    Theme.FOLLOW_UP: Message("Get ready to answer on top of every move. The rings show your four."),
    Theme.ODD_THREAT: Message("A threat higher up can win by waiting. The rings show its line."),
}
TO_STOP = {
    # Translators: {rival} is the name of the other side, here and in the other hints.
    Theme.BLOCK: Message("{rival} is about to make four, with the ringed discs."),
    Theme.FOUR: Message("Do not open the cell that gives {rival} four with the ringed discs."),
    Theme.OPEN_THREE: Message(
        "{rival} wants three in a row with both ends free. Look at the rings."
    ),
    Theme.DOUBLE_THREAT: Message("{rival} wants two threats at once. Look at the rings."),
    Theme.STACKED: Message(
        "{rival} wants two threats, one on top of the other. Look at the rings."
    ),
    Theme.SEVEN: Message("{rival} wants a row and a diagonal that make a 7. Look at the rings."),
    Theme.FORCING_RUN: Message("{rival} has a run of threats coming. Look at the rings."),
    Theme.FOLLOW_UP: Message("{rival} wants to wait for a four on the ringed line."),
    Theme.ODD_THREAT: Message("{rival} wants to wait for a four on the ringed line."),
}


class Hint(NamedTuple):
    message: Message
    rings: tuple[Cell, ...] = ()  # if there are none, the column itself is shown
    rival: str = ""
    column: Column = 0

    @property
    def text(self) -> str:
        return self.message(rival=self.rival, column=self.column + 1)


def look_for(game: Game, column: Column, rival: str) -> Hint:
    """Return a hint that leads to a good column. `rival` is what the other side is called."""
    position, colour = game.position, game.to_move
    after = position.play(column)
    if not after.is_won and (hint := to_block(position, rival)):
        return hint
    if proof := proofs.find_proof(position, first=[column]):
        return to_force(position, column) if len(proof) > 1 else to_win(Win(game, proof))
    if hint := to_stop(game, column, rival):
        return hint
    if made := after.threats(colour) & ~position.threats(colour):
        rings = _discs_behind(position, after, made, colour)
        return Hint(Message("Add to the ringed discs, so that one more would make four."), rings)
    nearest = sorted(position.open_columns, key=lambda each: abs(each - column))[:3]
    return Hint(
        Message("One of the ringed cells is best."), tuple(map(position.landing, sorted(nearest)))
    )


def for_a_child(game: Game, column: Column, rival: str) -> Hint:
    """Return a hint in short words. Only a four is left to be found; any other move is shown."""
    position, colour = game.position, game.to_move
    after = position.play(column)
    if after.is_won:
        rings = to_win(Win(game, (column,))).rings
        return Hint(Message("You can win! Add one to the three in green rings."), rings)
    if block := to_block(position, rival):
        return Hint(
            Message("{rival} has three, in green rings. Stop the fourth!"), block.rings, rival
        )
    if len(after.winning_columns(colour)) > 1:
        return Hint(Message("Try column {column}. Then you have two ways to win!"), column=column)
    if after.threats(colour) & ~position.threats(colour):
        return Hint(Message("Try column {column}. Then you need just one more."), column=column)
    if column == WIDTH // 2:
        return Hint(Message("Try column {column}. The middle is a good place."), column=column)
    return Hint(Message("Try column {column}, where the tick is."), column=column)


def to_win(win: Win) -> Hint:
    """Return the hint for a proof of one move."""
    return Hint(TO_WIN[win.theme], rings_on(win.lines, win.start.position))


def to_force(position: Position, column: Column) -> Hint:
    """Return the hint for a move that threatens four at once."""
    colour, after = position.to_move, position.play(column)
    rings = _discs_behind(position, after, after.threats(colour) & after.playable, colour)
    return Hint(TO_WIN[Theme.FORCING_RUN], rings)


def to_block(position: Position, rival: str) -> Hint | None:
    """Return the hint to block, if the other side is about to make four."""
    other = position.to_move.other
    if threats := position.threats(other) & position.playable:
        rings = _discs_behind(position, position, threats, other)
        return Hint(TO_STOP[Theme.BLOCK], rings, rival)
    return None


def to_stop(game: Game, column: Column, rival: str) -> Hint | None:
    """Return how most other moves lose, or None if none has a proof against it, or this one has."""
    wins = {}
    for each in game.position.open_columns:
        if proof := proofs.find_proof(game.position.play(each)):
            wins[each] = Win(game.play(each), proof)
    if column in wins or not wins:
        return None
    [(theme, _)] = Counter(win.theme for win in wins.values()).most_common(1)
    lines = next(win.lines for win in wins.values() if win.theme is theme)
    return Hint(TO_STOP[theme], rings_on(lines, game.position), rival)


def rings_on(lines: Sequence[int], position: Position) -> tuple[Cell, ...]:
    """Return the discs that some lines have so far. If they have none, return all their cells."""
    whole = reduce(or_, lines)
    return tuple(cells(whole & position.occupied or whole))


def _discs_behind(now: Position, then: Position, threats: int, colour: Colour) -> tuple[Cell, ...]:
    """Return the discs on the board `now` that are part of a threat which stands `then`."""
    return rings_on(lines_through(next(cells(threats)), then.discs_of(colour))[:1], now)
