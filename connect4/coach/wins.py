"""A win as the coach shows it: a line of moves, and all that the rules say of it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from connect4.coach import threats
from connect4.coach.proofs import Line
from connect4.coach.themes import Theme
from connect4.coach.waiting import Rule, find_rule
from connect4.engine.search import CENTRE_FIRST
from connect4.rules import Cell, Colour, Column, Game, Position
from connect4.rules.bitboard import LINES, cells

LONG_RUN = 3  # the threats in a row, counting the trap's own, that make a forcing run


@dataclass(frozen=True)
class Win:
    """A line of moves in which the winner plays first and last, and so completes a proof.

    If the winner has a quiet move before that, the line is only an example of best play.
    """

    start: Game
    line: Line

    @property
    def winner(self) -> Colour:
        return self.start.to_move

    @cached_property
    def positions(self) -> list[Position]:
        """The positions along the line, from its start to its end."""
        return list(accumulate(self.line, Position.play, initial=self.start.position))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @cached_property
    def rule(self) -> Rule | None:
        """The rule for waiting at the line's end, or None if it ends in four in a row or a trap."""
        return None if self.end.is_won or threats.trap_cells(self.end) else find_rule(self.end)

    @property
    def is_sound(self) -> bool:
        """Whether the line does end in a proof. One that comes from an address may not."""
        if self.end.is_won:
            return len(self.line) == 1
        return len(self.line) % 2 == 1 and bool(threats.trap_cells(self.end) or self.rule)

    @cached_property
    def quiet_moves(self) -> list[int]:
        """The places in the line, before its end, where the winner leaves the loser a choice."""
        places = range(0, len(self.line) - 1, 2)
        return [place for place in places if not self._is_blocked(place)]

    @property
    def proof(self) -> Win:
        """The part of the line that comes after its last quiet move."""
        place = self.quiet_moves[-1] + 2 if self.quiet_moves else 0
        return Win(self.after(place), self.line[place:])

    @property
    def ending(self) -> Theme:
        if self.rule:
            return Theme.ODD_THREAT if self.rule.odd_columns else Theme.FOLLOW_UP
        return Theme.FOUR if self.end.is_won else threats.name_trap(self.end)

    @property
    def theme(self) -> Theme:
        is_long_run = not self.rule and len(self.proof.line) >= 2 * LONG_RUN - 1
        return Theme.FORCING_RUN if is_long_run else self.ending

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """The lines of four that decide it, as bitboards."""
        discs = self.end.opponent
        if self.end.is_won:
            return (next(line for line in LINES if line & discs == line),)
        if self.rule:
            finals = [game.position.opponent for game in self._finishes]
            reachable = {line for line in LINES for final in finals if line & final == line}
            return (self.rule.deciding_line(discs, reachable),)
        trap = cells(threats.trap_cells(self.end))
        return tuple(threats.lines_through(cell, discs)[0] for cell in trap)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells of those lines that the winner still needs."""
        taken = self.positions[-2 if self.end.is_won else -1].occupied
        return tuple(sorted({cell for line in self.lines for cell in cells(line & ~taken)}))

    @cached_property
    def whole(self) -> Line:
        """The line, played on to the end: to one of `lines`, wherever the loser can let it."""
        if self.end.is_won:
            return self.line
        shown = (g for g in self._finishes if any(n & g.position.opponent == n for n in self.lines))
        return next(shown, self._finishes[0]).moves[len(self.start.moves) :]

    def after(self, moves: int) -> Game:
        line = self.line if moves <= len(self.line) else self.whole
        return Game(self.start.moves + line[:moves])

    def answer(self, before: Position, column: Column) -> Column:
        """The winner's reply to any move of the loser's within the proof, or after it."""
        place = before.discs + 1 - len(self.start.moves)
        if self.rule and place > len(self.line):
            return self.rule.answer(before, column)
        wins = before.play(column).winning_columns(self.winner)
        return wins[0] if wins else self.line[place]

    def _is_blocked(self, place: int) -> bool:
        """Whether the winner's move is a threat, and the reply is the only one that holds."""
        after = self.positions[place + 1]
        is_forced = after.winning_columns(self.winner) == (self.line[place + 1],)
        return is_forced and not after.winning_columns(self.winner.other)

    @cached_property
    def _finishes(self) -> list[Game]:
        """Each way that it can end once the loser has used up every safe move, blocks first."""
        game = self.after(len(self.line))
        while True:
            before = game.position
            columns = list(filter(before.is_open, CENTRE_FIRST))
            columns.sort(key=lambda column: column not in before.winning_columns(self.winner))
            onward = [game.play(column).play(self.answer(before, column)) for column in columns]
            game = next((each for each in onward if not each.outcome), game)
            if game.position == before:
                return onward


def final_win(game: Game, start: int = 0) -> Win:
    """How a won game really ended: its last trap, with the run of threats that led to it.

    If the loser could have held on, it is only the last move. No move before `start` is in it.
    """
    last = len(game.moves) - 1
    if last - 2 >= start:
        win = Win(game.upto(last - 2), game.moves[last - 2 : last - 1])
        if threats.trap_cells(win.end):
            while (first := len(win.start.moves) - 2) >= start:
                longer = Win(game.upto(first), game.moves[first : last - 1])
                if longer.quiet_moves:
                    break
                win = longer
            return win
        replies = (win.end.play(column) for column in win.end.open_columns)
        if all(after.winning_columns(win.winner) for after in replies) and win.rule:
            return win
    return Win(game.upto(last), game.moves[last:])
