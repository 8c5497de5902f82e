import io
import json
import tracemalloc
from itertools import chain, repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Game, GameError
from connect4.rules.notation import from_digits
from connect4.text import files, lines, reader, writer
from connect4.text.reader import read
from connect4.ui.routes import study_routes
from tests.support import DRAW, random_game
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


def found(text):
    """Each game by its line: its moves, or "error"."""

    def moves(entry):
        try:
            return str(files.read(entry, None).game)
        except GameError:
            return "error"

    return {each.line: moves(each) for each in files.entries(lines.bounded(io.StringIO(text)))}


@pytest.mark.parametrize("letters", ["RG", "RA", "VA"])
def test_a_row_in_another_languages_letters_stays_with_its_board_and_is_no_game(letters):
    rows = [f"| | | |{disc}| | | |" for disc in f"    {letters[::-1]}"]
    assert found("\n".join([*rows, "DDDDCCC", "AGAGAGA"])) == {
        1: "error",
        7: "4444333",
        8: "1717171",
    }


def test_a_stray_letter_does_not_make_a_board_of_short_games():
    assert found("1212121\n11221\n121h121") == {1: "1212121", 2: "11221", 3: "error"}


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
    entries = files.entries(["4455", *board.split("\n"), "", *board.split("\n"), "33"])
    positions = [read(entry.text).game.position for entry in entries]
    assert positions[1:-1] == [GAME.position] * 2


@pytest.mark.parametrize("line", ["4455", "1122112", "1234567", "1. d1 d2", "0001", "448"])
def test_a_pipe_that_pauses_gets_its_answer_before_the_next_line_is_read(line):
    given = iter([line, None, line, None, "next"])
    entries = files.entries(given)
    assert [next(entries).text, next(entries).text] == [line, line]
    assert list(given)[-1] == "next"


@pytest.mark.parametrize("rest", [["2. e1 e2"], ["", None, "2. e1", None, "e2", None, "3. c1 *"]])
def test_a_game_that_goes_on_after_its_answer_has_that_answer_taken_back(rest):
    *_, fault, later = entries = [*files.entries(["1. d1 d2", None, *rest, None, "33"])]
    assert (len(entries), later.text) == (3, "33")
    with pytest.raises(GameError, match=r"game of line 1, .* only part of the game"):
        files.read(fault, None)


@pytest.mark.parametrize("line", ["448", "4455", "1. c1"])
def test_the_line_after_an_answered_game_is_answered_at_once_too(line):
    given = iter(["1. d1 d2", None, line, None, "next"])
    entries = files.entries(given)
    assert [next(entries), next(entries)] == [(1, "1. d1 d2", ""), (2, line, "")]
    assert list(given)[-1] == "next"


def test_a_pause_does_not_end_a_game_with_tags():
    [entry] = files.entries(['[Event "A"]', None, "1. d1 d2", None, "2. e1 e2", None])
    assert str(read(entry.text).game) == "4455"


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. d1 d2\n\n2. e1 e2\n\n\n3. c1", {1: "44553"}),
        ("1. 4 4\n\n2. 5 5\n\n1. 3 3", {1: "4455", 5: "33"}),
        ("1. d1\n\n1... d2 2.\ne1 e2\n1-0\n33", {1: "4455", 6: "33"}),
        ("1. d1 d2 2. e1\ne2", {1: "4455"}),
        ("1. d1\n2. d2\n\n3. e1", {1: "445"}),
        ("1. d1 d2\n{a note}\n(1... c1)\n2. e1", {1: "445"}),
        ("1. d1 {why:\n\n1. it is central\n2. it wins} d2\n2. e1", {1: "445"}),
        ('[Event "A"]\nd1 d2\ne1 e2\n\nc1 c2 *', {1: "445533"}),
        ("1. d1 d2\nc1 c2", {1: "44", 2: "33"}),
        ("1. d1 d2\n4.4.5.5\n4455.0", {1: "44", 2: "4455", 3: "4455"}),
        ("; one\n1. d1 d2 ; and {3. x\n; 2. c1\n2. e1\n; two\n1. c1", {2: "445", 6: "3"}),
        (';; night\n[Event "A"]\n; who?\n[Red "B"]\n1. d1 *', {2: "4"}),
        ('4455\n,\n""\n;;\n"",""\n\t\n,,,,,,\n,,,,,,\n33', {1: "4455", 9: "33"}),
        ('[Event "A"]\n\n[Event "B"]\n*\n\n[]', {1: "error", 3: "error", 6: ""}),
        ("0, 1, 2, 1\n1, 2, 1, 2\n2, 2, 1, 1", {1: "1232", 2: "1212", 3: "2211"}),
        ("0000110\n0001011\n0010112", {1: "1111221", 2: "1112122", 3: "1121223"}),
        ('[\n  {\n    "moves": "44"\n  },\n  {\n    "moves": [5]\n  }\n]', {2: "44", 5: "5"}),
        ('{"moves": "4\n{"moves": "55"}\n33', {1: "error", 2: "55", 3: "33"}),
    ],
)
def test_a_game_ends_where_the_next_begins(text, games):
    assert found(text) == games


@pytest.mark.parametrize(
    "damaged",
    [
        *(f"{start} a1 a2 2. b1 b2" for start in ("1,", "l.", "7.", "11.", ".", "1")),
        *("2. b1 b2", "1. a1 a3", "448", "who won?", "a1 a3", "1. a1 {cut off", "1. a1 (1. b1"),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_damaged_game_takes_no_other_down(damaged, gap):
    text = gap.join(["1. d1 d2 2. e1 e2", damaged, "1. c1 c2 2. b1 b2 {fine}"])
    assert list(found(text).values()) == ["4455", "error", "3322"]


@pytest.mark.parametrize(
    "damaged",
    ["2. e1 e9", "2. e1 x", "e1 ?2 oh", "2, e1 e2", "z" * 20_000],
    ids=lambda t: t[:9],
)
@pytest.mark.parametrize("tags", ["", '[Event "A"]\n'])
def test_a_game_with_a_damaged_line_leaves_no_stump(tags, damaged):
    assert list(found(f"{tags}1. d1 d2\n{damaged}\n3. c1 c2\n\n77").values()) == ["error", "77"]


@given(st.integers(0, 1000), st.integers(3, 60), st.sampled_from(["\n", "\n\n"]), st.booleans())
def test_a_file_gives_what_the_paste_box_does_wherever_the_lines_break(seed, width, gap, in_cells):
    games = [random_game(seed + n, 1 + (seed + n) % 30) for n in range(3)]
    texts = []
    for game in games:
        names = forms.cells(game) if in_cells else list(str(game))
        words = " ".join(forms.numbered(forms.turns(names, " "))).split()
        texts.append(
            gap.join(" ".join(words[at : at + width]) for at in range(0, len(words), width))
        )
    assert [read(text).game for text in texts] == games
    assert list(found(gap.join(texts)).values()) == list(map(str, games))


@pytest.mark.parametrize("missing", range(6))
@pytest.mark.parametrize("board", [b for b in forms.of_board(GAME) if b.count("\n") in (5, 6)])
def test_a_board_with_a_row_missing_is_one_entry_that_says_so(board, missing):
    rows = board.split("\n")
    del rows[missing + board.startswith("  a")]
    if board.startswith("[["):
        rows = ["[" + "\n".join(f"[{row.strip(' []')}]" for row in rows) + "]"]
    [entry] = files.entries("\n".join(rows).split("\n"))
    with pytest.raises(GameError, match="a row is missing: it has 5 rows"):
        files.read(entry, None)


def episode(game, **configuration):
    steps = [
        [
            {"action": 0, "observation": {"board": [*chain(*game.upto(n).grid)], "mark": 1}},
            {"action": 0, "observation": {"mark": 2, "remainingOverageTime": 60}, "info": {}},
        ]
        for n in range(len(game.moves) + 1)
    ]
    return {"configuration": {"columns": 7, "rows": 6} | configuration, "steps": steps}


@pytest.mark.parametrize("indent", [None, 0, 2, 4, "\t"])
def test_an_episode_is_read_however_long_and_however_indented(indent):
    text = json.dumps(episode(Game(DRAW)), indent=indent)
    assert str(read(text).game) == DRAW
    assert len(text) > writer.MAX_LENGTH
    assert list(found(f"{text}\n{text}\n44").values()) == [DRAW, DRAW, "44"]


def test_an_episode_whose_cells_became_floats_is_read():
    text = json.dumps(json.loads(json.dumps(episode(GAME)), parse_int=float))
    assert read(text).game == GAME


def test_an_episode_that_ends_in_a_refused_move_has_the_moves_before_it():
    record = episode(Game("444444"))
    record["steps"].append(record["steps"][-1])
    assert read(json.dumps(record)).game == read(str(record["steps"])).game == Game("444444")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(episode(GAME, inarow=5)), "another board"),
        (json.dumps(episode(GAME))[:-400], "cut off"),
        (json.dumps([episode(GAME)] * 2), "more than one episode"),
        (json.dumps({"steps": episode(GAME)["steps"][1:]}), "does not begin on the empty board"),
        (json.dumps({"steps": episode(GAME)["steps"][::2]}), "move 1: no move leads"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_faulty_episode_is_refused_with_the_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        read(text)


@pytest.mark.parametrize("note", ["why?", "é" * 9000], ids=["short", "long"])
def test_a_studys_own_address_gives_the_whole_study(note):
    study = read(f'[Name "A & B"] 1. d1 c1 (1... d2 2. d3) 2. d2 {{{note}}}').study
    address = f"https://example.org/c4/{study_routes.to_study(study, move=(3,)).url[2:]}"
    [entry] = files.entries([address])
    assert files.read(entry, None).study == study
    with pytest.raises(GameError, match="cut off"):
        read(address.partition("%202.%20d2")[0])


def test_an_address_keeps_its_set_up_start_and_says_what_it_lacks():
    assert read("https://example.org/?pos=4455#start=3").study.start == 3
    assert read("https://example.org/?pos=4455#study=a1").note == reader.KEPT_ELSEWHERE()
    assert str(read("https://example.org/?pos=4455&text=hello").game) == "4455"


class Endless(io.RawIOBase):
    def __init__(self, pieces):
        self.pieces, self.given = iter(pieces), 0

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = next(self.pieces, b"")
        buffer[: len(piece)] = piece
        self.given += len(piece)
        return len(piece)


@pytest.mark.parametrize("above", [b"", b"id,moves\n1,"])
@pytest.mark.parametrize("filling", [b"4", b"{", b"4,", b'"'])
def test_an_overlong_line_is_refused_before_its_end_and_is_never_held_whole(above, filling):
    raw = Endless(chain([above + filling], repeat(filling * 2000, 5000), [b"\n"]))
    entries = files.entries(lines.bounded(io.TextIOWrapper(io.BufferedReader(raw), "utf-8")))
    with pytest.raises(GameError, match="too long"):
        files.read(next(entries), None)
    assert raw.given < 2 * reader.LONGEST_RECORD
    tracemalloc.start()
    try:
        assert list(entries) == []
        assert tracemalloc.get_traced_memory()[1] < raw.given / 4
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("form", ["%.18e", "%.5E"])
def test_what_numpys_savetxt_writes_is_read(form):
    def saved(rows):
        np.savetxt(text := io.StringIO(), rows, form)
        return list(found(text.getvalue()).values())

    assert saved([4455, 44536]) == ["4455", "44536"]
    assert saved([[4, 4, 5], [7, 1, 1]]) == ["445", "711"]
    assert saved(Game("44").grid) == ["44"]
    assert saved([4455336622114455]) == ["error"]


def test_an_empty_cell_among_the_moves_is_not_passed_over():
    assert found("4,,5\n4; ;5\n4,5,,") == {1: "error", 2: "error", 3: "45"}
    assert found(",3,0\n,4455,\n[,4,5]") == {1: "error", 2: "4455", 3: "error"}


def test_a_study_is_not_read_again_for_each_variation_on_a_line_of_its_own(monkeypatch):
    variations = [f"(2. {red} {yellow})" for red in range(1, 8) for yellow in range(1, 8)]
    texts, calls = ["1. 4 4 2. 5", *variations], []
    monkeypatch.setattr(reader, "read", lambda *a, **k: calls.append(a) or read(*a, **k))
    assert [each.text for each in files.entries(texts)] == ["\n".join(texts)]
    assert len(calls) < 5
