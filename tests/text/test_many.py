import pytest

from connect4.rules import GameError
from connect4.rules.notation import from_digits
from connect4.text import many
from connect4.text.reader import read
from tests.text import forms

FILE = """4455
1. d1 d2 2. e1 e2

448
[Event "A"]
[Red "Ann"]

1. d1 c1 {a long

note} (1... d2
2. d3) 2. d2
d3 1-0
[Event "B"]
33
44
1. 4 4
2. 5 5
1. 3 3 {cut off
1. 2 2
11221
11222
12121
[4, 4
https://example.org/?pos=77
"""


def found(text, **options):
    def moves(entry):
        try:
            return str(read(entry.text).game)
        except GameError:
            return "error"

    return {entry.line: moves(entry) for entry in many.split(text.split("\n"), **options)}


def test_games_are_found_by_their_lines_and_a_bad_one_spoils_no_other():
    assert found(FILE) == {
        1: "4455",
        2: "4455",
        4: "error",
        5: "4344",
        13: "33",
        15: "44",
        16: "4455",
        18: "error",
        19: "22",
        20: "11221",
        21: "11222",
        22: "12121",
        23: "error",
        24: "77",
    }


GAME = from_digits("43446355")


@pytest.mark.parametrize("board", [b for b in forms.of_board(GAME) if not b.startswith("[\n")])
def test_a_board_among_games_is_one_entry(board):
    board = board.removeprefix("Here it is:\n")
    entries = many.split(["4455", *board.split("\n"), "", *board.split("\n"), "33"])
    positions = [read(entry.text).game.position for entry in entries]
    assert positions[1:-1] == [GAME.position] * 2


@pytest.mark.parametrize("line", ["4455", "1122112", "1234567", "1. d1 d2", "0001", "448"])
def test_a_pipe_gets_its_answer_before_the_next_line_is_read(line):
    lines = iter([line, "next"])
    assert next(many.split(lines, may_wait=False)).text == line
    assert list(lines) == ["next"]
