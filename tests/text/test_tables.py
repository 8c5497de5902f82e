import csv
import io
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Game, GameError
from connect4.text import files

GAME = Game("43446355")
CELLS = [str(cell) for cell in chain(*GAME.grid)]
NAMES = [f"pos_{number:02}" for number in range(1, 43)]


def found(text, column=None):
    """Each game by its line: its moves, or why it has none."""

    def moves(entry):
        try:
            return str(files.read(entry, None).game)
        except GameError as error:
            return f"error: {error}"

    return {each.line: moves(each) for each in files.entries(text.split("\n"), column)}


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("moves\n4455\n\n4, 4, 5\n33.0", {2: "4455", 4: "445", 5: "33"}),
        (",Moves ,score\n0,4455,18\n1,44.0,1", {2: "4455", 3: "44"}),
        ("sep=;\nClub night, March;\n\nid; MOVES\n1; 4455,0\n;\n2;4,4,5", {5: "4455", 7: "445"}),
        ("2026,,\nid,moves,note\n1,4455", {3: "4455"}),
        ('id\tmoves\tnote\n1\t1. d1 d2\t"two\n44\tlines"\n2\t[3, 3]\t', {2: "44", 4: "33"}),
        ('"id","moves"\n"1","4455"\n"id","moves"\n"2","33"', {2: "4455", 4: "33"}),
        ("| who | moves |\n|---|:--|\n| Ann | 4455 |", {3: "4455"}),
    ],
)
def test_a_table_gives_the_column_headed_moves(text, games):
    assert found(text) == games


@given(
    st.lists(st.text('ab4,;\t"\n ', max_size=8), min_size=4, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_other_columns_hold_changes_nothing(others, delimiter, quoting):
    out = io.StringIO()
    rows = [("a", "moves", "b"), (others[0], "4, 4", others[1]), (others[2], 4455, others[3])]
    csv.writer(out, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    assert list(found(out.getvalue()).values()) == ["44", "4455"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ann,,x", "nothing in the column 'moves'"),
        ("Ann", "nothing in the column 'moves'"),
        ("Ann,4,4,5,x", "the row has 5 cells, and the header 3"),
        ('Ann,44,"open', "quotation mark is not closed"),
        ("Ann,4.45536E+17,x", "saved as a number"),
        ("Ann,4.455364455364455e+16,x", "saved as a number"),
        ("Ann,445533662211445000,x", "saved as a number"),
        ("Ann,44553366221144552.0,x", "saved as a number"),
    ],
)
def test_a_bad_row_is_named_and_costs_no_other(row, cause):
    games = found(f"who,moves,note\nBo,33,x\n{row}\nCy,55,x")
    assert cause in games.pop(3)
    assert games == {2: "33", 4: "55"}


def test_another_column_can_be_named():
    assert found("moves,Game\n4,4455", "game") == {2: "4455"}
    assert found(",0\n11,44", "0") == {2: "44"}
    assert "2 columns are headed" in found("moves,moves\n4,5")[2]
    assert "above the table's header" in found("4455\nid,moves\n1,33")[1]


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("id,game\n11,44", None, "no column is headed 'moves', only 'id', 'game'"),
        ("Club night\n,game\n11,44", None, "only 'game'"),
        (",0\n11,44", None, "only '0'"),
        ("id,moves\n11,44", "game", "no column is headed 'game', only 'id', 'moves'"),
        ("4455", "game", "no column is headed 'game'$"),
    ],
)
def test_a_table_without_the_column_is_not_guessed_at(text, column, cause):
    with pytest.raises(files.MissingColumn, match=cause):
        found(text, column)


UP_COLUMNS = [cell for column in zip(*reversed(GAME.grid), strict=True) for cell in column]
UCI_NAMES = [f"{column}{row}" for column in "abcdefg" for row in range(1, 7)]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize(
    "rows",
    [
        [[*NAMES, "winner"], [*CELLS, 1]],
        [["label", *NAMES], [0, *CELLS]],
        [["", *range(42), "label"], [7, *CELLS, "red wins"]],
        [range(43), [*CELLS, 0]],
        [NAMES, [cell.replace("0", "") for cell in CELLS]],
        [[*UCI_NAMES, "class"], [*("bxo"[cell] for cell in UP_COLUMNS), "win"]],
        [[*UCI_NAMES, "class"], [*UP_COLUMNS, 1]],
        [[*(f"{cell}.0".replace("2", "-1") for cell in CELLS), "-1.0"]],
        [[*CELLS, "draw"]],
    ],
)
def test_42_cells_are_a_board_whatever_stands_beside_them(rows, delimiter):
    text = "\n".join(delimiter.join(map(str, row)) for row in [*rows, rows[-1]])
    assert [Game(moves).grid for moves in found(text).values()] == [GAME.grid] * 2
