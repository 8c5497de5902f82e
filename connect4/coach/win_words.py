"""What the coach says of a win: in a sentence or two, and move by move."""

from connect4 import words
from connect4.coach.themes import Theme
from connect4.coach.wins import Win
from connect4.rules import Position
from connect4.rules.bitboard import cells
from connect4.rules.position import columns_of

TRAPS = {
    Theme.OPEN_THREE: "an open three",
    Theme.DOUBLE_THREAT: "two threats at once",
    Theme.STACKED: "stacked threats",
    Theme.SEVEN: "the 7 trap",
}


def plan(win: Win, opener: str = "") -> str:
    """How the winner can win. `opener` is a word to begin with, such as "Now"."""
    winner, loser = _names(win)
    start = f"{opener} {winner} can".lstrip()
    if win.quiet_moves:
        later = words.count(len(win.line) // 2, "move")
        example = f"For example, {winner} starts in column {win.line[0] + 1}, and {later} later"
        end = f"only has to wait for {_prize(win)}" if win.rule else f"has {trap_name(win)}"
        return f"{start} win, but it takes a while. {example} {end}."
    if run := win.line[:-1:2]:
        where = " and then ".join(str(column + 1) for column in run)
        start += f" make {loser} block by playing column {where}, then"
    start += f" play column {win.line[-1] + 1}"
    if win.rule:
        return f"{start} and then only has to wait. {rule(win)}"
    if win.end.is_won:
        return f"{start} and make four in a row."
    return f"{start} and make {trap_name(win)}. {trap(win)}"


def proof(win: Win) -> str:
    """Why the loser has no way out, once the line has been played."""
    return rule(win) if win.rule else trap(win)


def trap_name(win: Win) -> str:
    is_three = win.ending is Theme.DOUBLE_THREAT and len(win.cells) > 2
    return "several threats at once" if is_three else TRAPS[win.ending]


def trap(win: Win) -> str:
    """Why the trap at the end of the line cannot be stopped."""
    winner, loser = _names(win)
    where = words.columns(list({cell.column for cell in win.cells}), "and")
    if win.ending is Theme.OPEN_THREE:
        return f"Both ends are free, in {where}, and {loser} can block only one."
    if win.ending is Theme.DOUBLE_THREAT:
        return f"They are in {where}, and {loser} can block only one."
    if win.ending is Theme.SEVEN:
        return (
            f"A row and a diagonal both end in {where}: "
            f"when {loser} blocks one, {winner} wins right on top."
        )
    return f"When {loser} blocks the lower one, in {where}, {winner} wins right on top."


def rule(win: Win) -> str:
    """The rule for waiting, and where it leads."""
    winner, loser = _names(win)
    start = f"{winner} answers on top of every move"
    if win.ending is Theme.ODD_THREAT:
        [cell] = win.cells
        return (
            f"{start}, until {loser} runs out of safe moves and has to play under "
            f"{winner}'s threat in column {cell.column + 1}, row {cell.row + 1}."
        )
    return f"{start}, and so gets the even rows (2, 4 and 6). That makes {_prize(win)}."


def twins(win: Win) -> str:
    """Describe the paired cells, which are not answered on top. Return "" if there are none."""
    if not (win.rule and win.rule.pairs):
        return ""
    winner, loser = _names(win)
    first, *more = (columns_of(pair) for pair in win.rule.pairs)
    others = "".join(f", as are those in {a + 1} and {b + 1}" for a, b in more)
    return (
        f"One exception: the next free cells in {words.columns(first, 'and')} are twins{others}. "
        f"If {loser} takes one, {winner} takes its twin."
    )


def caption(win: Win, place: int) -> str:
    """What the move at this place in `win.whole` is for. The move itself is said elsewhere."""
    winner, loser = _names(win)
    before, column = win.after(place).position, win.whole[place]
    after = before.play(column)
    if after.is_won:
        return f"Four in a row. {winner} wins."
    if place % 2:
        return _defence(win, before, after, is_example=place < len(win.line))
    if place == len(win.line) - 1:
        return f"Now {winner} can wait." if win.rule else f"That makes {trap_name(win)}."
    if place >= len(win.line):
        is_on_top = column == win.whole[place - 1]
        return f"{winner} answers on top." if is_on_top else f"{winner} takes its twin."
    if place not in win.quiet_moves:
        return f"That threatens four in column {win.whole[place + 1] + 1}."
    if before.winning_columns(win.winner.other):
        return f"{winner} has to block."
    if made := after.threats(win.winner) & ~before.threats(win.winner):
        cell = next(cells(made))
        return f"That makes a threat for later, in column {cell.column + 1}, row {cell.row + 1}."
    return f"A quiet move: {loser} has a choice of replies."


def _defence(win: Win, before: Position, after: Position, is_example: bool) -> str:
    _, loser = _names(win)
    threatened = before.winning_columns(win.winner)
    if len(threatened) > 1:
        return f"{loser} can block only one of them."
    if threatened:
        return f"{loser} has to block."
    if after.winning_columns(win.winner):
        return f"{loser} has no safe move left."
    if after.winning_columns(win.winner.other):
        return f"{loser} threatens four."
    return f"One of {loser}'s best tries." if is_example else f"{loser} has to play somewhere."


def _prize(win: Win) -> str:
    """The line that waiting brings."""
    first, *_, last = cells(win.lines[0])
    if first.row == last.row:
        return f"four in row {first.row + 1}"
    return f"four on the diagonal from column {first.column + 1} to {last.column + 1}"


def _names(win: Win) -> tuple[str, str]:
    return win.winner.title(), win.winner.other.title()
