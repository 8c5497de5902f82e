"""One game can have several stored copies. These rules say which counts, and which is played on.

Copies come from an Undo after the end, from racing tabs, and from a game that was carried to
another device. The rules look only at the copies, so every tab and device reaches the same answer.
"""

from collections.abc import Sequence

from connect4.players.local_game import LocalGame


def endings(copies: Sequence[LocalGame]) -> list[LocalGame]:
    """Each way in which the game ended. Only the first of them can count in the records."""
    distinct: dict[object, LocalGame] = {}
    for copy in sorted((copy for copy in copies if copy.is_over), key=_precedence):
        distinct.setdefault(copy.game, copy)
    return list(distinct.values())


def current(copies: Sequence[LocalGame], preferred: LocalGame | None) -> LocalGame:
    """The copy that opens: `preferred`, unless another has gone further along the same moves."""
    longest_first = [*endings(copies), *_unfinished(copies)]
    local = preferred or longest_first[0]
    # Only an assisted game can be behind on purpose, by an Undo.
    if local.is_over or not local.assisted:
        local = next(copy for copy in longest_first if copy.includes(local))
    return local if local.is_over else marked_if_helped(local, copies)


def listed(copies: Sequence[LocalGame], preferred: LocalGame | None) -> list[LocalGame]:
    """What Records shows: the copy that stands for the game, then any that went another way."""
    shown = endings(copies) or [current(copies, preferred)]
    for copy in _unfinished(copies):
        if not any(other.includes(copy) for other in shown):
            shown.append(marked_if_helped(copy, copies))
    return [copy for copy in shown if copy.is_over or copy.has_persons_move]


def worth_keeping(copies: Sequence[LocalGame]) -> list[LocalGame]:
    """Without repeats, and without a copy that another has simply overtaken."""
    unfinished = [copy for copy in dict.fromkeys(copies) if not copy.is_over]
    kept = [copy for copy in unfinished if current(copies, copy).line == copy.line]
    return [copy for copy in kept if copy.has_persons_move] + endings(copies)


def marked_if_helped(local: LocalGame, copies: Sequence[LocalGame]) -> LocalGame:
    """Help in one copy is help in all, and so is having seen the game end."""
    return local.assist() if any(copy.assisted or copy.is_over for copy in copies) else local


def _unfinished(copies: Sequence[LocalGame]) -> list[LocalGame]:
    """The longest first."""
    going_on = (copy for copy in copies if not copy.is_over)
    return sorted(going_on, key=lambda copy: (len(copy.line), copy.line), reverse=True)


def _precedence(ending: LocalGame) -> tuple[object, ...]:
    """Unassisted first, then the earliest.

    Format version 1 has no time of ending, and counted the best result. Its endings keep that order
    among themselves, and come after the dated ones: a game with a known ending is played on only
    as assisted, so an unassisted dated ending was the first on its device.
    """
    result = ending.result or 0
    return ending.assisted, not ending.ended, ending.ended, -result, -ending.points, ending.line
