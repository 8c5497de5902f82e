"""One game can have several stored copies. These rules say which counts, and which is played on.

Copies come from an Undo after the end, from racing tabs, and from a game that was carried to
another device. The rules look only at the copies, so every tab and device reaches the same answer.
"""

from collections.abc import Sequence

from connect4.players.local_game import LocalGame


def rank(copy: LocalGame) -> tuple[int, ...]:
    """Return a sort key by which the copy that should open is the highest."""
    return copy.priority, copy.is_over, len(copy.line)


def endings(copies: Sequence[LocalGame]) -> list[LocalGame]:
    """Return each way in which the game ended, beginning with the one that counts."""
    distinct: dict[object, LocalGame] = {}
    for copy in sorted((copy for copy in copies if copy.is_over), key=_precedence):
        distinct.setdefault(copy.game, copy)
    return list(distinct.values())


def unfinished(copies: Sequence[LocalGame], playing: LocalGame | None) -> list[LocalGame]:
    """Return each way in which the game can go on, beginning with `playing` if that is one.

    A copy is left out if another went further along the same moves, unless an Undo put it behind.
    """
    going_on = (copy for copy in copies if not copy.is_over)
    lines: list[LocalGame] = []
    for copy in sorted(going_on, key=lambda c: (c is playing, rank(c), c.line), reverse=True):
        was_undone = copy is playing and (copy.assisted or copy.priority)
        further = [other for other in copies if other.is_over or other.line > copy.line]
        if was_undone or not any(other.includes(copy) for other in (*further, *lines)):
            lines.append(marked_if_helped(copy, copies))
    return lines


def marked_if_helped(local: LocalGame, copies: Sequence[LocalGame]) -> LocalGame:
    """Return the game marked as assisted if any copy had help or has ended."""
    return local.assist() if any(copy.assisted or copy.is_over for copy in copies) else local


def _precedence(ending: LocalGame) -> tuple[object, ...]:
    """Return a sort key by which the ending that counts is the lowest.

    Between two people that is the last one. Against an opponent it is one without help, and then
    the earliest. Format version 1 has no time of ending, and counted the best result: its endings
    keep that order among themselves, after the dated ones.
    """
    if not ending.seats.opponent:
        return -ending.priority, -ending.ended, ending.line
    result = ending.result or 0
    return ending.assisted, not ending.ended, ending.ended, -result, -ending.points, ending.line
