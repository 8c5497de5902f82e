import json
import subprocess
import sys

import pytest

from connect4.api import progress
from connect4.cli import main
from connect4.players.registry import OPPONENTS
from tests.cli.processes import piped
from tests.support import DRAW, RED_WINS, rows


@pytest.mark.parametrize(("moves", "standing"), [row[:2] for row in rows("games.tsv")])
def test_show_ends_with_how_the_game_stands(run, moves, standing):
    status, lines, _ = run("show", moves)
    assert (status, lines[-1]) == (0, standing)


def test_show_draws_the_board(run):
    assert run("show", "445")[1][4:7] == [". . . Y . . .", ". . . R R . .", "1 2 3 4 5 6 7"]


@pytest.mark.parametrize(("typed", "moves"), [row[:2] for row in rows("notations.tsv")])
def test_the_commands_take_every_notation(run, typed, moves):
    status, lines, err = run("show", typed)
    if moves == "error":
        assert (status, lines) == (2, [])
        assert err.startswith("connect4: ")
    else:
        assert lines == run("show", moves)[1]
        assert ("counted from 0" in err) == typed.startswith("330")


@pytest.mark.parametrize("level", ["medium", "hard", "expert", "perfect"])
def test_move_takes_a_win_and_makes_a_block(run, level):
    assert run("move", "--level", level, "121212", "12121")[1] == ["121212 1", "12121 1"]


def test_a_seed_repeats_the_moves(run):
    def columns(seed):
        return run("move", "--level", "easy", "--seed", seed, *[""] * 20)[1]

    assert columns("1") == columns("1") != columns("2")


def test_solve_prints_scores(run):
    assert run("solve", "4455", "")[1] == ["4455 18", " 1"]
    assert run("solve", "--no-book", "32164625 11")[1] == ["32164625 11"]
    moves, *scores = next(row for row in rows("columns.tsv") if "-" in " ".join(row).split())
    assert run("solve", "--all", moves)[1] == [" ".join([moves, *scores])]


def test_a_bad_or_finished_game_is_reported_and_the_rest_are_answered(run):
    status, lines, err = run("solve", "448", RED_WINS, "4455")
    assert (status, lines) == (2, ["4455 18"])
    assert "move 3: there is no column 8" in err
    assert "the game is over: red won at move 7" in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_is_read_as_editors_save_it(encoding):
    data = '"4455"\r\n\r\n32164625 11\r\n'.encode(encoding)
    assert piped(data, "solve") == (0, ["4455 18", "32164625 11"], "")


def test_bytes_that_are_not_text_are_a_bad_game():
    status, lines, err = piped(b"44\xff\n121212\n", "move", "--level", "hard")
    assert (status, lines) == (2, ["121212 1"])
    assert "move 3" in err


def test_review_prints_number_column_verdict_and_words(run):
    lines = run("review", "4455332")[1]
    assert [line.split()[:2] for line in lines] == [[str(n), c] for n, c in enumerate("4455332", 1)]
    assert lines[0] == "1 4 best Column 4 was best. It wins in 21 moves."
    assert lines[3].startswith("4 5 blunder Column 3")
    assert "both ends free" in lines[3]


def test_review_as_json_gives_an_object_for_each_game_and_a_reason_for_each_error(run):
    status, lines, errors = run("review", "--json", "4455326", "9", "")
    first, empty = map(json.loads, lines)
    assert (status, errors.count("\n"), empty["review"]) == (2, 1, [])
    assert (first["moves"], first["turning_points"]) == ("4455326", {"red": 3, "yellow": 4})
    assert [entry["number"] for entry in first["review"] if entry["reason"]] == [3, 4]
    entry = first["review"][3]
    assert (entry["column"], entry["verdict"]) == (5, "blunder")
    wanted = {"kind": "double-threat", "winner": "red", "line": "53", "cells": ["b1", "f1"]}
    assert entry["reason"].items() >= wanted.items()
    assert first["story"] == [{"number": 4, "text": "Yellow's 2nd move allowed a trap."}]


def test_build_writes_the_site(run, site, tmp_path):
    assert run("build", str(tmp_path / "new" / "site"))[0] == 0
    assert (tmp_path / "new" / "site" / "sw.js").read_bytes() == site["sw.js"]


def test_long_input_gets_a_progress_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "DELAY", 0)
    assert main(["solve", "4455", "44", "4"]) == 0
    out, err = capsys.readouterr()
    assert out == "4455 18\n44 1\n4 -1\n"
    assert "0/3" in err


@pytest.mark.parametrize(
    ("code", "is_loaded"),
    [
        ("import connect4", False),
        ("from connect4.cli import main; main(['move', '--level', 'hard', '44'])", False),
        ("import connect4; connect4.solve('4455')", True),
    ],
)
def test_wasmtime_is_loaded_only_to_solve(code, is_loaded):
    command = [sys.executable, "-c", f"{code}; import sys; print('wasmtime' in sys.modules)"]
    assert subprocess.check_output(command, text=True).split()[-1] == str(is_loaded)


def test_opponents_lists_all_weakest_first_and_move_takes_each(run):
    status, lines, _ = run("opponents")
    ids, kinds, ratings = zip(*(line.split()[:3] for line in lines), strict=True)
    assert (status, set(ids), ids[0], ids[-1]) == (0, set(OPPONENTS), "easy", "perfect")
    assert (kinds.count("level"), set(kinds)) == (5, {"level", "ladder"})
    assert list(ratings) == sorted(ratings, key=int)
    for name in ids:
        assert run("move", "--level", name, "--seed", "1", DRAW[:-1])[1] == [f"{DRAW[:-1]} 6"]


def test_review_reads_games_from_standard_input():
    status, lines, _ = piped(b"44\r\n\r\n4 4 5\r\n", "review", "--json")
    assert (status, [json.loads(line)["moves"] for line in lines]) == (0, ["44", "445"])


@pytest.mark.parametrize("first", [["solve", "4"], ["solve", "--all", "4"], ["show", "4"]])
def test_what_one_command_prints_is_the_same_position_to_solve(run, first):
    assert piped("\n".join(run(*first)[1]).encode(), "solve")[:2] == (0, ["4 -1"])


def test_from_zero_counts_the_input_from_0_and_the_output_from_1(run):
    assert run("solve", "--from-zero", "3344") == (0, ["4455 18"], "")
    assert run("show", "--from-zero", "330") == run("show", "441")
    assert run("move", "--level", "hard", "--from-zero", "010101")[1] == ["121212 1"]
    assert run("review", "--from-zero", "3") == run("review", "4")


def test_a_board_is_solved_with_a_note_and_is_not_reviewed(run):
    board = "\n".join(run("show", "4455")[1])
    status, lines, err = run("solve", board)
    assert (status, lines[0].split()[1], "made up" in err) == (0, "18", True)
    assert run("review", board)[:2] == (2, [])


def test_each_result_can_be_had_as_json(run):
    def first(*arguments):
        return json.loads(run(*arguments, "--json")[1][0])

    assert first("solve", "4455") == {"moves": "4455", "score": 18}
    assert first("solve", "--all", "444444")["scores"][3] is None
    assert first("move", "--level", "hard", "121212") == {"moves": "121212", "column": 1}
    assert first("show", "1")["grid"][5] == [1, 0, 0, 0, 0, 0, 0]
    assert first("opponents").items() >= {"id": "easy", "kind": "level", "rating": 500}.items()


def test_a_game_that_is_not_solved_in_time_gets_no_score(run):
    status, lines, err = run("solve", "--no-book", "--time-limit", "0.01", "1", "121212")
    assert (status, lines, "'1': the position was not solved" in err) == (2, ["121212 18"], True)
