"""Whole files, as the command and the page read them."""

import subprocess

import pytest

from connect4.engine.pausable import run_to_end
from connect4.rules import Game
from connect4.text.decoding import decode
from connect4.ui.dialogs.importer import state
from tests.cli.processes import COMMAND, piped, started
from tools.environment import ROOT

FOLDER = ROOT / "tests" / "data" / "files"
HOLDS = {
    "blank-line-in-moves.pgn": ["445536"],
    "semicolon-comments.pgn": ["4455"],
    "damaged-line.txt": ["4455", "3322"],
    "counted-from-0.txt": ["441", "444"],
    "sheet.csv": ["4455", "44536"],
    "kaggle-episode.json": ["1212121"],
}


def redirected(path, *arguments):
    with path.open("rb") as file:
        done = subprocess.run([*COMMAND, *arguments], stdin=file, capture_output=True, text=True)
    return done.returncode, done.stdout.splitlines(), done.stderr


def on_the_page(path):
    return run_to_end(state.find(decode(path.read_bytes()), None, lambda _: None))


@pytest.mark.parametrize("name", HOLDS)
def test_the_page_a_file_and_a_pipe_give_the_same_games(name):
    found, is_damaged = on_the_page(FOLDER / name), name.startswith("damaged")
    assert [str(study.game) for study in found.studies] == HOLDS[name]
    assert [line for line, _ in found.faults] == [2] * is_damaged
    status, lines, err = redirected(FOLDER / name, "review")
    assert [line[2:] for line in lines if line.startswith("#")] == HOLDS[name]
    assert (status, "line 2: " in err) == (2 * is_damaged, is_damaged)
    assert piped((FOLDER / name).read_bytes(), "review") == (status, lines, err)


def test_kaggles_dataset_gives_boards():
    [study] = on_the_page(FOLDER / "kaggle-dataset.csv").studies
    assert study.game.grid == Game("1212121").grid
    assert "red won at move 7" in redirected(FOLDER / "kaggle-dataset.csv", "solve")[2]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_late_0_counts_a_whole_file_from_0_but_stops_a_pipe(tmp_path, jobs):
    (path := tmp_path / "games.txt").write_text("3, 3, 3\nd1\n3, 3, 0\n3, 3\n")
    status, lines, err = redirected(path, "solve", "--jobs", jobs)
    assert (status, [line.split()[0] for line in lines]) == (0, ["444", "4", "441", "44"])
    assert err.count("counted from 0") == 1
    assert piped(path.read_bytes(), "solve", "--from-zero") == (0, lines, "")

    status, lines, err = piped(path.read_bytes(), "solve", "--jobs", jobs)
    assert (status, [line.split()[0] for line in lines]) == (2, ["333", "4"])
    assert "line 3: " in err
    assert "--from-zero" in err


def test_a_stray_0_in_a_file_is_a_bad_line_and_a_7_stops_a_pipe_that_counts_from_0(tmp_path):
    (path := tmp_path / "games.txt").write_text("330\n337\n77\n33\n")
    status, lines, err = redirected(path, "solve")
    assert (status, [line.split()[0] for line in lines]) == (2, ["337", "77", "33"])
    assert "line 1: '330': it has a 0" in err
    status, lines, err = piped(path.read_bytes(), "solve")
    assert (status, [line.split()[0] for line in lines]) == (2, ["441"])
    assert "line 2: '337': it has a 7" in err


def test_a_column_is_read_by_name_and_a_missing_one_names_the_flag(run):
    table = b"id,game\n11,4455\n"
    assert piped(table, "solve", "--column", "Game") == (0, ["4455 18"], "")
    status, lines, err = piped(table, "solve")
    assert (status, lines) == (2, [])
    assert "only 'id', 'game'. Name the column of games with --column" in err
    assert run("solve", "--column", "game", "games.csv")[0] == 2


def test_a_program_that_waits_for_each_answer_gets_it():
    with started("solve") as process:
        for game, answer in ("1. d1 d2 2. e1 e2", "4455 18"), ("121212", "121212 18"):
            print(game, file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{answer}\n"
