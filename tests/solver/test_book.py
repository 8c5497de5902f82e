import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.engine.arrays import Positions
from connect4.engine.book import HEADER, MAGIC, MOST_DISCS, SITE_DISCS, Book, BookError, Layout
from connect4.engine.native import BOOK_PATH, deep_book, native_solver
from connect4.engine.pausable import run_to_end
from connect4.rules import Position
from connect4.rules.notation import from_digits
from tests.solver.reference import quiet_positions

DATA = BOOK_PATH.read_bytes()


@pytest.fixture(scope="module")
def book():
    return Book(DATA)


def test_the_book_is_at_most_750_kilobytes():
    assert len(DATA) <= 750_000


def test_positions_share_a_slot_only_with_their_mirror_images():
    layout, layer, owners = Layout(6), {Position()}, {}
    for _ in range(7):
        for position in layer:
            owners.setdefault(layout.slot(position), set()).add(position)
        layer = {position.play(column) for position in layer for column in position.open_columns}
    assert set(owners) <= set(range(layout.size))
    for sharing in owners.values():
        position = min(sharing)
        assert sharing == {position, position.mirrored()}


def test_the_first_player_wins_with_the_last_disc(book):
    assert book.score(Position()) == 1


def test_the_sites_book_is_the_start_of_the_deep_one(book):
    assert deep_book().scores[: book.layout.size] == book.scores


def test_arrays_of_positions_have_the_same_slots():
    layout, positions = deep_book().layout, quiet_positions(2000, 0, MOST_DISCS)
    slots = Positions(*np.transpose(positions)).slots(layout)
    assert slots.tolist() == list(map(layout.slot, positions))


def test_the_library_searches_no_position_of_the_deep_book():
    solver = native_solver()
    for position in quiet_positions(20, SITE_DISCS, MOST_DISCS):
        assert run_to_end(solver.score(position)) == deep_book().score(position)
    assert solver.nodes == 0


def test_a_sample_agrees_with_the_solver_alone():
    book, solver = deep_book(), native_solver(book=False)
    for position in quiet_positions(60, SITE_DISCS - 1, MOST_DISCS):
        assert book.score(position) == run_to_end(solver.score(position))


def test_each_score_is_the_best_of_those_one_move_on():
    book = deep_book()
    for position in quiet_positions(500, 0, MOST_DISCS - 1):
        replies = []
        for after in map(position.play, position.open_columns):
            wins_at_once = after.winning_columns(after.to_move)
            replies.append(21 - after.mover.bit_count() if wins_at_once else book.score(after))
        assert book.score(position) == -min(replies)


@pytest.mark.parametrize("moves", ["121212", "44444433333"], ids=["a win in one", "eleven discs"])
def test_a_position_that_is_left_out_has_no_score(book, moves):
    assert book.score(from_digits(moves).position) is None


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"", "not an opening book", id="empty"),
        pytest.param(b"<!doctype html><h1>404</h1>", "not an opening book", id="an error page"),
        pytest.param(MAGIC + b"\xff" + DATA[HEADER:], "not an opening book", id="too many discs"),
        pytest.param(DATA[:HEADER], "cut off", id="only the header"),
        pytest.param(DATA[:-1], "cut off", id="one byte short"),
        pytest.param(DATA[:HEADER] + zlib.compress(bytes(9)), "wrong size", id="too few slots"),
    ],
)
def test_what_is_not_a_whole_book_is_refused_with_the_reason(data, reason):
    with pytest.raises(BookError, match=reason):
        Book(data)


@given(st.integers(0, len(DATA) - 1))
def test_a_damaged_byte_is_noticed(place):
    damaged = bytearray(DATA)
    damaged[place] ^= 0xFF
    with pytest.raises(BookError):
        Book(bytes(damaged))
