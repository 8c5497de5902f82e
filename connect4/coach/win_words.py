"""What the coach says of a win as a whole. `walkthrough.py` tells it step by step."""

from connect4 import words
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.rules import Game
from connect4.rules.bitboard import cells

_STACKED = "That makes two ways to win, one right above the other."
_TRAP_MAKES = {
    Theme.OPEN_THREE: "That makes three in a row with both ends free: too many to block.",
    Theme.DOUBLE_THREAT: "That makes two ways to win, and only one can be blocked.",
    Theme.STACKED: _STACKED,
    Theme.SEVEN: _STACKED,
}


def start(win: Win, voice: Voice) -> str:
    """Say how the winner can begin."""
    if win.quiet_moves:
        forms = (
            "Now you can win, starting in column {first}.",
            "Now {name} can win, starting in column {first}.",
        )
    elif len(win.line) > 1:
        forms = (
            "Now you can force {blocks}, and then play column {last}.",
            "Now {name} can force {blocks}, and then play column {last}.",
        )
    else:
        forms = "Now you can play column {first}.", "Now {name} can play column {first}."
    return voice.say(win.winner, *forms, **_facts(win))


def missed_start(win: Win, voice: Voice) -> str:
    """Say how the winner could have begun."""
    if win.quiet_moves:
        forms = (
            "You could have won, starting in column {first}.",
            "{name} could have won, starting in column {first}.",
        )
    elif len(win.line) > 1:
        forms = (
            "You could have forced {blocks}, and then played column {last}.",
            "{name} could have forced {blocks}, and then played column {last}.",
        )
    else:
        forms = "You could have played column {first}.", "{name} could have played column {first}."
    return voice.say(win.winner, *forms, **_facts(win))


def point(win: Win, voice: Voice) -> str:
    """Say what the line achieves. It follows `start`, and the line does not end in four."""
    if win.quiet_moves and win.rule:
        return f"That win is slow. One plan is to get {prize(win)} as the board fills up."
    if win.quiet_moves:
        later = words.count(len(win.line) // 2, "move")
        return f"One plan sets a trap {later} later, with two ways to make four."
    if win.rule:
        return voice.say(
            win.winner,
            "As the board fills, you are sure to get {prize}.",
            "As the board fills, {name} is sure to get {prize}.",
            prize=prize(win),
        )
    return _TRAP_MAKES[win.ending]


def prize(win: Win) -> str:
    """Name the four that waiting brings."""
    first, *_, last = cells(win.lines[0])
    if first.row == last.row:
        return f"four in row {first.row + 1}"
    return (
        f"four in column {first.column + 1}" if first.column == last.column else "a diagonal four"
    )


def proof(win: Win, voice: Voice) -> str:
    """Say why the loser has no way out, once the line has been played."""
    if win.rule:
        return voice.say(
            win.winner,
            "Answer each move on top of it, and you are sure to get {prize}, or another sooner.",
            "{name} answers each move on top of it, and is sure to get {prize}, or another sooner.",
            prize=prize(win),
        )
    where = words.columns(list({cell.column for cell in win.cells}), "and")
    if win.ending is Theme.OPEN_THREE:
        return f"Three in a row have both ends free, in {where}. Only one can be blocked."
    if len({cell.column for cell in win.cells}) > 2:
        return f"There are several ways to make four, in {where}. Only one can be blocked."
    if win.ending is Theme.DOUBLE_THREAT:
        return f"There are two ways to make four, in {where}. Only one can be blocked."
    return (
        f"Two cells of {where} make four, one above the other. Blocking the lower opens the upper."
    )


def finish(win: Win, game: Game) -> str:
    """Say that a game ended on the four that was shown, or else why it ended on another."""
    if any(line & game.position.opponent == line for line in win.lines):
        return "That is the four that the white line showed."
    threatened = game.upto(-2).position.winning_columns(win.winner)
    if len(threatened) > 1:
        return "It ended sooner, on another four, because two cells needed a block at once."
    if threatened and game.moves[-2] not in threatened:
        column = threatened[0] + 1
        return f"It ended sooner, on another four, because column {column} was not blocked."
    return "It ended sooner, on another four, because the disc below opened that cell."


def _facts(win: Win) -> dict[str, object]:
    blocks = len(win.line) // 2
    return {
        "first": win.line[0] + 1,
        "last": win.line[-1] + 1,
        "blocks": f"{blocks} blocks" if blocks > 1 else f"a block with column {win.line[0] + 1}",
    }
