"""What the coach says of a win as a whole. `walkthrough.py` tells it step by step."""

from connect4 import words
from connect4.coach import waiting_words
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.language import Message, _, ngettext
from connect4.rules import Game

_STACKED = Message("That makes two ways to win, one right above the other.")
_TRAP_MAKES = {
    Theme.OPEN_THREE: Message("That makes three in a row with both ends free: too many to block."),
    Theme.DOUBLE_THREAT: Message("That makes two ways to win, and only one can be blocked."),
    Theme.STACKED: _STACKED,
    Theme.SEVEN: _STACKED,
}


def start(win: Win, voice: Voice) -> str:
    """Say how the winner can begin."""
    if win.quiet_moves:
        forms = (
            Message("Now you can win, starting in column {column}."),
            Message("Now {name} can win, starting in column {column}."),
        )
    elif len(win.line) > 1:
        return _can_force(win, voice)
    else:
        forms = (
            Message("Now you can play column {column}."),
            Message("Now {name} can play column {column}."),
        )
    return voice.say(win.winner, *forms, column=win.line[0] + 1)


def missed_start(win: Win, voice: Voice) -> str:
    """Say how the winner could have begun."""
    if win.quiet_moves:
        forms = (
            Message("You could have won, starting in column {column}."),
            Message("{name} could have won, starting in column {column}."),
        )
    elif len(win.line) > 1:
        return _could_have_forced(win, voice)
    else:
        forms = (
            Message("You could have played column {column}."),
            Message("{name} could have played column {column}."),
        )
    return voice.say(win.winner, *forms, column=win.line[0] + 1)


def played(win: Win, voice: Voice) -> str:
    """Say how the winner really set a trap."""
    blocks, column = len(win.line) // 2, win.line[-1] + 1
    if not blocks:
        forms = (
            Message("You set a trap with column {column}."),
            Message("{name} set a trap with column {column}."),
        )
        return voice.say(win.winner, *forms, column=column)
    if win.winner is voice.person:
        return ngettext(
            "You forced a block, then played column {column}.",
            "You forced {n} blocks, then played column {column}.",
            blocks,
            column=column,
        )
    return ngettext(
        "{name} forced a block, then played column {column}.",
        "{name} forced {n} blocks, then played column {column}.",
        blocks,
        name=voice.name(win.winner),
        column=column,
    )


def point(win: Win, voice: Voice) -> str:
    """Say what the line achieves. It follows `start`, and the line does not end in four."""
    if win.rule:
        return waiting_words.plan(win) if win.quiet_moves else waiting_words.promise(win, voice)
    if win.quiet_moves:
        return ngettext(
            "One plan sets a trap {n} move later, with two ways to make four.",
            "One plan sets a trap {n} moves later, with two ways to make four.",
            len(win.line) // 2,
        )
    return _TRAP_MAKES[win.ending]()


def proof(win: Win, voice: Voice) -> str:
    """Say why the loser has no way out, once the line has been played."""
    if win.rule:
        return waiting_words.proof(win, voice)
    columns = {cell.column for cell in win.cells}
    if win.ending is Theme.OPEN_THREE:
        # Translators: {columns} is a list, as in "2 and 6".
        ways = Message(
            "Three in a row have both ends free, in columns {columns}. Only one can be blocked."
        )
    elif len(columns) > 2:
        ways = Message(
            "There are several ways to make four, in columns {columns}. Only one can be blocked."
        )
    elif win.ending is Theme.DOUBLE_THREAT:
        ways = Message(
            "There are two ways to make four, in columns {columns}. Only one can be blocked."
        )
    else:
        return _(
            "Two cells of column {column} make four, one above the other. "
            "Blocking the lower opens the upper.",
            column=min(columns) + 1,
        )
    return ways(columns=words.all_of(columns))


def finish(win: Win, game: Game) -> str:
    """Say that a game ended on the four that was shown, or else why it ended on another."""
    if any(line & game.position.opponent == line for line in win.lines):
        return _("That is the four that the white line showed.")
    threatened = game.upto(-2).position.winning_columns(win.winner)
    if len(threatened) > 1:
        # Translators: "It" is the game.
        return _("It ended sooner, on another four, because two cells needed a block at once.")
    if threatened and game.moves[-2] not in threatened:
        return _(
            "It ended sooner, on another four, because column {column} was not blocked.",
            column=threatened[0] + 1,
        )
    return _("It ended sooner, on another four, because the disc below opened that cell.")


def _can_force(win: Win, voice: Voice) -> str:
    blocks, first, last = len(win.line) // 2, win.line[0] + 1, win.line[-1] + 1
    if win.winner is voice.person:
        # Translators: To force a block is to make a threat that the other side has to block.
        return ngettext(
            "Now you can force a block with column {first}, and then play column {last}.",
            "Now you can force {n} blocks, and then play column {last}.",
            blocks,
            first=first,
            last=last,
        )
    return ngettext(
        "Now {name} can force a block with column {first}, and then play column {last}.",
        "Now {name} can force {n} blocks, and then play column {last}.",
        blocks,
        name=voice.name(win.winner),
        first=first,
        last=last,
    )


def _could_have_forced(win: Win, voice: Voice) -> str:
    blocks, first, last = len(win.line) // 2, win.line[0] + 1, win.line[-1] + 1
    if win.winner is voice.person:
        return ngettext(
            "You could have forced a block with column {first}, and then played column {last}.",
            "You could have forced {n} blocks, and then played column {last}.",
            blocks,
            first=first,
            last=last,
        )
    return ngettext(
        "{name} could have forced a block with column {first}, and then played column {last}.",
        "{name} could have forced {n} blocks, and then played column {last}.",
        blocks,
        name=voice.name(win.winner),
        first=first,
        last=last,
    )
