"""The kernel's parts, each against the rules or plain minimax."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.engine.kernel import ordering, table
from connect4.engine.kernel.follow_up import NO_PROOF, follow_up_score
from connect4.engine.kernel.tactics import safe_moves, threats_of
from connect4.rules import CELLS, Cell, Colour, Position
from connect4.rules.bitboard import BOTTOM_CELL
from connect4.rules.position import columns_of
from tests.solver.reference import minimax, quiet_positions

SCORES = st.integers(-21, 21)
KEYS = st.integers(0, (1 << table.KEY_BITS) - 1)


def drawn(picture):
    """A position from its rows, top first: X is red and O is yellow."""
    discs = {"X": 0, "O": 0, ".": 0}
    for row, marks in enumerate(reversed(picture.split())):
        for column, mark in enumerate(marks):
            discs[mark] |= Cell(column, row).bit
    red, yellow = discs["X"], discs["O"]
    return Position(red if red.bit_count() == yellow.bit_count() else yellow, red | yellow)


def followed_up(position):
    follower = position.opponent
    return follow_up_score(follower, position.occupied, threats_of(follower, position.occupied))


def test_threats_are_those_of_the_rules():
    for position in quiet_positions(300, 0, CELLS - 1):
        for colour in Colour:
            found = threats_of(position.discs_of(colour), position.occupied)
            assert found == position.threats(colour)


def test_a_move_is_safe_exactly_when_it_allows_no_win_in_one():
    counts = set()
    for position in quiet_positions(600, 4, 32):
        opponent = position.to_move.other
        expected = tuple(
            column
            for column in position.open_columns
            if not position.play(column).winning_columns(opponent)
        )
        assert columns_of(safe_moves(position.occupied, position.threats(opponent))) == expected
        counts.add(len(expected))
    assert counts == set(range(8))


def test_following_up_never_promises_more_than_minimax_gives():
    proofs = Counter()
    for position in quiet_positions(600, CELLS - 14, CELLS - 4):
        if (promised := followed_up(position)) != NO_PROOF:
            assert promised <= -minimax(position), position
            proofs[position.to_move.other, promised] += 1
    kinds = [(Colour.YELLOW, 0), (Colour.YELLOW, 1), (Colour.YELLOW, 2), (Colour.RED, 2)]
    assert all(proofs[kind] >= 3 for kind in kinds), proofs


def test_following_up_proves_nothing_on_the_empty_board():
    assert followed_up(Position()) == NO_PROOF


@pytest.mark.parametrize(
    ("picture", "score"),
    [
        pytest.param("...O... ...X... ...O... ...XO.. X..OX..", 0, id="no line for either"),
        pytest.param(".O.O... .X.O... .OXXO.. .XXOOXX", 1, id="red's lines are undercut"),
        pytest.param("..O...X ..X...X X.X.OOO O.X.OXO", 3, id="yellow's threat on row 2"),
        pytest.param("....O.. ...XXX. ...XXOO XOOXOOX", 3, id="red's threats on row 3"),
    ],
)
def test_following_up_proves_a_result_early_in_the_game(picture, score):
    assert followed_up(drawn(picture)) == score


def test_positions_share_a_key_only_with_their_mirror_images():
    layer, owners = {Position()}, {}
    for _ in range(6):
        layer = {position.play(column) for position in layer for column in position.open_columns}
        for position in layer:
            owners.setdefault(table.key_of(*position), set()).add(position)
    for sharing in owners.values():
        position = min(sharing)
        assert sharing == {position, position.mirrored()}


@pytest.mark.parametrize("depth", [0, 20])
def test_keys_that_differ_in_one_bit_are_told_apart(depth):
    key = table.key_of(*quiet_positions(1, 20, 20)[0])
    table.clear_table()
    table.store(table.bucket_of(key, depth), key, 1, 2, 3)
    for bit in range(table.KEY_BITS):
        other = key ^ 1 << bit
        assert table.look_up(table.bucket_of(other, depth), other) == 0


@given(KEYS, st.integers(0, 21), SCORES, SCORES, st.integers(0, 1 << 50))
def test_the_table_gives_back_what_was_last_stored(key, depth, lower, upper, nodes):
    bucket = table.bucket_of(key, depth)
    table.store(bucket, key, lower, upper, nodes)
    entry = table.look_up(bucket, key)
    assert (table.lower_bound(entry), table.upper_bound(entry)) == (lower, upper)


@pytest.mark.parametrize(("bucket", "kept"), [(table.SHALLOW_SLOTS, [2, 5]), (0, [4, 5])])
def test_a_deep_bucket_keeps_its_costliest_entry_and_every_bucket_its_latest(bucket, kept):
    table.clear_table()
    for key, nodes in enumerate([10, 5_000, 20, 300, 1], start=1):
        table.store(bucket, key, 0, 0, nodes)
    assert [key for key in range(1, 6) if table.look_up(bucket, key)] == kept


@given(st.permutations(range(-3, 4)))
def test_a_queue_holds_every_move_best_first(ranks):
    for length, (move, rank) in enumerate(zip(BOTTOM_CELL, ranks, strict=True)):
        ordering.enqueue(CELLS, length, move, rank * 10_000)
    queued = [ordering.queued_move(CELLS, place) for place in range(7)]
    assert [ranks[BOTTOM_CELL.index(move)] for move in queued] == [3, 2, 1, 0, -1, -2, -3]
