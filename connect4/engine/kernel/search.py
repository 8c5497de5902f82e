"""Answers one question, "is the score at least `target`?", by a null-window search.

The answer is a bound on the same side of the target as the score, and often more than was asked:

    target <= answer <= score       or       score <= answer < target

A move scores at least `target` exactly when the position after it scores less than `1 - target`
for the opponent, so the same question is asked all the way down.
"""

from connect4.rules.bitboard import CELLS

from .follow_up import follow_up_score
from .ordering import clear_history, enqueue, learn, queued_move, rate
from .short_wins import outlasts_two, wins_in_three, wins_in_two
from .table import bucket_of, clear_table, key_of, look_up, lower_bound, store, upper_bound
from .tactics import has_several, lowest, playable, safe_moves, threats_of

UNFINISHED = 99  # no score is this high

_nodes = 0
_node_limit = 0


def bound(mover: int, occupied: int, target: int, node_limit: int) -> int:
    """A bound on the score of an unfinished position, on the same side of `target` as the score.

    Gives `UNFINISHED` if `node_count()` reaches `node_limit` first. What was proved by then is in
    the table, so asking again with a higher limit carries on from there.
    """
    global _node_limit
    _node_limit = node_limit
    if threats_of(mover, occupied) & playable(occupied):
        return (CELLS + 1 - occupied.bit_count()) // 2
    return _search(mover, occupied, target)


def node_count() -> int:
    """The calls of the search since the last reset, however soon they returned."""
    return _nodes


def reset() -> None:
    global _nodes
    _nodes = 0
    clear_table()
    clear_history()


def _search(mover: int, occupied: int, target: int) -> int:
    """`bound`, for a mover who cannot win at once. Only safe moves are made, so none ever can."""
    global _nodes
    if _nodes >= _node_limit:
        return UNFINISHED
    _nodes += 1

    free = CELLS - occupied.bit_count()
    dangers = threats_of(mover ^ occupied, occupied)
    moves = safe_moves(occupied, dangers)
    if not moves:
        return -(free // 2)
    if free <= 2:
        return 0

    # Neither side wins with its next disc, which may be enough to answer the question.
    worst = -((free - 2) // 2)
    best = (free - 1) // 2
    if target <= worst:
        return worst
    if target > best:
        return best
    if target == best:
        return target if wins_in_two(mover, occupied, moves) else target - 1
    if target == worst + 1:
        return target if outlasts_two(mover, occupied, moves) else target - 1
    if target == best - 1 and target > 0:
        return target if wins_in_three(mover, occupied, moves) else target - 1

    if has_several(moves):
        return _choose(mover, occupied, target, moves, dangers)
    return _play_forced(mover, occupied, target, moves)


def _play_forced(mover: int, occupied: int, target: int, move: int) -> int:
    """`_search`, where only one move is safe. That is not worth a place in the table."""
    threats = threats_of(mover | move, occupied | move)
    sure = follow_up_score(mover | move, occupied | move, threats)
    return sure if sure >= target else _play(mover, occupied, target, move)


def _choose(mover: int, occupied: int, target: int, moves: int, dangers: int) -> int:
    """`_search`, where there is a choice of moves."""
    free = CELLS - occupied.bit_count()
    key = key_of(mover, occupied)
    bucket = bucket_of(key, _depth(free, target))
    entry = look_up(bucket, key)
    lower = lower_bound(entry)
    upper = upper_bound(entry)
    if lower >= target:
        return lower
    if upper < target:
        return upper

    # Look at every move before searching any: one that is known to succeed saves all the work.
    threats = threats_of(mover, occupied)
    count = 0
    while moves:
        move = lowest(moves)
        moves ^= move
        threats_after = threats_of(mover | move, occupied | move)
        sure = _sure_score(mover | move, occupied | move, threats_after, target)
        if sure >= target:
            store(bucket, key, sure, upper, 1)
            return sure
        enqueue(free, count, move, rate(move, occupied, threats, threats_after, dangers))
        count += 1

    nodes_before = _nodes
    most = lower
    for place in range(count):
        score = _play(mover, occupied, target, queued_move(free, place))
        if score == UNFINISHED:
            return UNFINISHED
        if score >= target:
            learn(free, place)
            store(bucket, key, score, upper, _nodes - nodes_before)
            return score
        most = max(most, score)
    store(bucket, key, lower, most, _nodes - nodes_before)
    return most


def _play(mover: int, occupied: int, target: int, move: int) -> int:
    """A bound on the score of a move, for the side that makes it."""
    reply = _search(mover ^ occupied, occupied | move, 1 - target)
    return UNFINISHED if reply == UNFINISHED else -reply


def _sure_score(discs: int, occupied: int, threats: int, target: int) -> int:
    """What the side that has just made a safe move is known to score at least, with no search."""
    free = CELLS - occupied.bit_count()
    if not safe_moves(occupied, threats):
        return free // 2
    if target <= 1 or threats:  # with no threat yet, following up can win only with the last disc
        sure = follow_up_score(discs, occupied, threats)
        if sure >= target:
            return sure
    key = key_of(discs ^ occupied, occupied)
    return -upper_bound(look_up(bucket_of(key, _depth(free, target)), key))


def _depth(free: int, target: int) -> int:
    """About how many moves a side are left until the win in question would come too late.

    It is the same for `1 - target`, which is the opponent's form of the question.
    """
    return (free + 1) // 2 - max(target, 1 - target)
