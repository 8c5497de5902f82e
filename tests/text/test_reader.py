import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.rules import GameError, IllegalMove
from connect4.rules.notation import NotationError, from_digits
from connect4.text.reader import read
from connect4.text.reading import Counting
from connect4.text.writer import MAX_LENGTH
from tests.support import rows

CASES = rows("notations.tsv")
WRAPPINGS = ["{}", "\ufeff{}", '"{}"', "“{}”", "'{}'", "{}\r\n", '\ufeff"{}"\r\n\r\n']


@pytest.mark.parametrize(("typed", "moves"), [case[:2] for case in CASES if case[1] != "error"])
def test_known_forms_are_read_however_they_were_pasted(typed, moves):
    assert {str(read(wrapping.format(typed)).game) for wrapping in WRAPPINGS} == {moves}


@pytest.mark.parametrize(("typed", "note"), [case[::2] for case in CASES if case[1] == "error"])
def test_known_bad_games_are_refused_however_they_were_pasted(typed, note):
    for wrapping in WRAPPINGS:
        with pytest.raises(GameError, match=note if note.startswith("move ") else r"move \d"):
            read(wrapping.format(typed))


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("", ""),
        ("1. d1 d2\r\n2. e1 e2\r\n", "4455"),
        ("4\r\n4\r\n5\r\n5", "4455"),
        ("4.4.5.5", "4455"),
        ("https://example.org/#review=4455&you=red", "4455"),
        ("1.2.3", "123"),
        ("1. 2. 3.", "123"),
        ("1. 4", "4"),
        ("1. 44 2. 55 3. 33", "445533"),
        ("44,55,33", "445533"),
        ("4 -> 4 -> 5", "445"),
        ("4→4→5", "445"),
        ("Moves: 4453", "4453"),
        ('{"moves": [4, 4, 5], "winner": null}', "445"),
        ('{"moves": "4453", "review": [{"number": 1}]}', "4453"),
        ("44 55 3", "44553"),
        ("4-4 5-5", "4455"),
        ("1. 4 2. 3 3. 4", "434"),
        ("1. 4 4 2. 5 5 1/2-1/2", "4455"),
        ("4 4 5 5 ½–½", "4455"),
        ("1. d1! d2 1-0", "44"),
        ("[4.0, 4.0]", "44"),
        ("array([4, 4,\n       5], dtype=int8)", "445"),
        ("['d1', 'd2']", "44"),
        ("1. 4 3 (1... 4 2. 5) 2. 2", "432"),
        ("d1 {as in https://example.org/?pos=11} d2", "44"),
        ('[Site "https://example.org/?pos=11"]\n\n4455 1-0', "4455"),
        ("(see https://example.org/?pos=4455).", "4455"),
        ("1.4 4 2.5 5", "4455"),
        ("Your move: <https://example.org/c4/?play=4455>", "4455"),
        ("https://example.org/?lang=en&pos=4%2C4,5+5#at=2", "4455"),
    ],
)
def test_other_forms_are_read(typed, moves):
    assert str(read(typed).game) == moves


@pytest.mark.parametrize(
    ("typed", "kind", "message"),
    [
        ("44x5", NotationError, "move 3: 'x'"),
        ("DD5", NotationError, "move 3: '5'"),
        ("d1 h1", NotationError, "move 2: 'h'"),
        ("0447", NotationError, "both a 0 and a 7"),
        ("1. d1 d2 3. e1 e2", NotationError, "part of the game is missing"),
        ("https://example.org/4455", NotationError, "no pos= or play="),
        ("4455 -3", NotationError, "may be a score"),
        ("1,4455", NotationError, "after move 1, '4455' does not go with '1'"),
        ("3/12/24 4455", NotationError, "3/12/24 looks like a date"),
        ("4455 wins", NotationError, "move 5: 'wins' is a word"),
        ("44²", NotationError, "move 3: '²'"),
        ("-4455", NotationError, "move 1: '-'"),
        ("[4,3,-1,-1]", NotationError, "move 3: -1 is a signed number"),
        ("4,1 3,1 4,2", NotationError, "with its row"),
        ("41 42 51 31", NotationError, "with its row"),
        ("14 24 35", NotationError, "numbered moves"),
        ("04 04 05", NotationError, "with a 0 before it"),
        ("Game: 4453", NotationError, "move 1: 'Game:' is a word"),
        ("1... d2", NotationError, "its start is missing"),
        (". . . O . . .\n. . O X X . .", NotationError, "part of a board"),
        ('{"moves": "44"}\n{"moves": "55"}', NotationError, "give one game"),
        ("1,4 2,3 1,4", NotationError, "or its player"),
        ("1 4\n2 3\n3 4", NotationError, "numbered moves"),
        ("4 4 5 5\n3 3 4 4", NotationError, "after move 4 comes a new line"),
        ("3. 5 5 4. 3 6", NotationError, "its start is missing"),
        ("1. 4 4 5", NotationError, "move 3: '5' is one move too many"),
        ("1. d1 d2 2.", NotationError, "move 3"),
        ("1. d1 (1. c1 d2)", IllegalMove, "move 2: that disc lands on d1"),
        ("1. d1 (1. c1", NotationError, "not closed with"),
        ("1. d1 {oh", NotationError, "move 2: a note is not closed"),
        ('[FEN "7/7"] 1. d1', NotationError, "sets up a position"),
        ('[Width "8"] 1. d1', NotationError, "another board"),
        ("https://a.example/?pos=44 https://a.example/?pos=55", NotationError, "links to 2 games"),
        ("https://a.example/?pos=44 55", NotationError, "digits follow the link"),
        ("4444444", IllegalMove, "column 4 is full"),
        ("4" * (MAX_LENGTH + 1), NotationError, "over 10,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unreadable_and_illegal_are_different_errors_that_name_the_cause(typed, kind, message):
    with pytest.raises(kind, match=message):
        read(typed)


def test_text_of_the_greatest_length_is_still_read():
    assert str(read("4455".ljust(MAX_LENGTH)).game) == "4455"


def test_only_counting_from_zero_comes_with_a_note():
    assert "counted from 0" in read("33044").note
    assert read("33311").note == ""


@pytest.mark.parametrize("scores", ["11", "-3", "+2", "-1 0 - 18 2 2 -3"])
def test_scores_after_a_run_of_moves_can_be_ignored(scores):
    assert str(read(f"32164625 {scores}", ignore_scores=True).game) == "32164625"


PIECES = [*"0123456789adgzAİß²½.,-) \n\ufeff\ud800%", "1.", "2.", "?pos=", "://", "d1"]
PIECES += [*'(){}[]|*!xo"', "1-0", "...", '[A "b"]', "0 0 0 1 0 0 0\n", "| | | | | | | |\n"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join), st.booleans())
def test_junk_gives_a_legal_game_or_a_game_error(text, ignore_scores):
    try:
        game = read(text, ignore_scores=ignore_scores).game
    except GameError:
        with pytest.raises(GameError):
            from_digits(text)
    else:
        assert from_digits(str(game)) == game


@pytest.mark.parametrize(
    ("typed", "moves"),
    [("4 -1", "4"), ("4455 18 1234 56", "4455"), ("44 12", "44"), ("4455,18,9,0.03", "4455")],
)
def test_a_solvers_line_gives_its_game_only_where_scores_are_expected(typed, moves):
    assert str(read(typed, ignore_scores=True).game) == moves
    with pytest.raises(NotationError, match="may be a score"):
        read(typed)


@pytest.mark.parametrize("typed", ["44 12 55 33", "12 4455", "4455 3366", "12 4 4 5 5"])
def test_what_may_be_more_moves_is_never_dropped_as_a_score(typed):
    with pytest.raises(NotationError):
        read(typed, ignore_scores=True)


def test_the_reading_says_what_the_digits_show_of_their_counting():
    texts = ["33044", "447", "4455", "1. 4 4", "DD", "d1", "https://a.example/?pos=44"]
    either, zero, one = Counting.EITHER, Counting.FROM_ZERO, Counting.FROM_ONE
    assert [read(text).counting for text in texts] == [zero, one, either, either, None, None, None]


def test_from_zero_moves_digits_alone():
    texts = ["3344", "1. 3 3 2. 4 4", "DDEE", "d1 d2 e1 e2", "https://a.example/?pos=4455"]
    assert {str(read(text, from_zero=True).game) for text in texts} == {"4455"}
    assert read("330", from_zero=True).note == ""
    with pytest.raises(IllegalMove, match="move 3: there is no column 7, counting from 0"):
        read("337", from_zero=True)


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(("typed", "right"), [case[:2] for case in rows("pastes.tsv")])
def test_what_other_programs_write_is_read_rightly_or_refused(typed, right, wrapping):
    moves = right.removesuffix("error").removesuffix(" or ")
    try:
        reading = read(wrapping.format(json.loads(typed)))
    except GameError:
        assert right.endswith("error")
        return
    if moves.startswith("board"):
        assert reading.game.position == from_digits(moves[6:]).position
        assert ("made up" in reading.note) == bool(reading.game.moves)
    else:
        assert str(reading.game) == moves != ""


@pytest.mark.parametrize(
    ("typed", "moves", "notes"),
    [
        ("1. d1 d2 ; the usual {reply}\n2. e1", "445", ["the usual {reply}"]),
        (";; night\n1. 4 4; fine\n; 2. 3\n2. 5 1-0 ; well done", "445", ["fine 2. 3", "well done"]),
        ('[Event "A; B"]\n1. d1 {so; it is} d2 ; 2. c1', "44", ["so; it is", "2. c1"]),
        ("1. d1 d2 ; see https://example.org/?pos=11", "44", ["see https://example.org/?pos=11"]),
        ("1. d1 d2; 2. e1 e2 {the usual}", "4455", ["the usual"]),
        ("d1 ; d2 ; e1", "445", []),
    ],
)
def test_a_semicolon_begins_a_comment_unless_it_parts_moves(typed, moves, notes):
    reading = read(typed)
    assert (str(reading.game), list(reading.study.notes.values())) == (moves, notes)


@pytest.mark.parametrize("typed", ["1. d1 d2; 2. e1 oops", "4455;Ann", "1.0;2.0;Ann"])
def test_no_moves_are_lost_in_what_only_looks_like_a_comment(typed):
    with pytest.raises(GameError):
        read(typed)


@pytest.mark.parametrize("moves", ["", "4", "43446355"])
def test_a_board_of_pgx_is_refused_with_the_true_cause(moves):
    grid = [[cell - 1 for cell in row] for row in from_digits(moves).grid]
    for typed in grid, [cell for row in grid for cell in row]:
        with pytest.raises(NotationError, match=r"free cells are -1 .* pgx"):
            read(str(typed))
