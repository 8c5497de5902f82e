"""The commands `play`, `match` and `grade`."""

import json
import sys

import pytest

import connect4
from connect4.api import progress
from tests.cli.processes import piped


@pytest.fixture
def bot(tmp_path):
    path = tmp_path / "bot.py"
    path.write_text("print('loaded')\ndef move(game):\n    print('thinking')\n    return 1 // 0\n")
    return str(path)


def test_match_prints_what_the_library_returns(run):
    result = connect4.match("medium", "frog", games=6, seed=4)
    arguments = "match", "Medium", "frog", "--games", "6", "--seed", "4"
    assert run(*arguments)[1][-1] == str(result)
    printed = json.loads(*run(*arguments, "--json")[1])
    assert (printed["wins"], printed["games"]) == (result.wins, [*map(str, result.games)])


def test_a_forfeit_is_shown_once_and_a_bots_prints_stay_out_of_the_results(run, bot):
    status, lines, err = run("match", "easy", bot, "--games", "4")
    assert (status, err.split()) == (0, ["loaded", *["thinking"] * 4])
    assert sum("it raised ZeroDivisionError." in line for line in lines) == 1
    assert "    return 1 // 0" in lines
    printed = json.loads(*run("match", "easy", bot, "--games", "2", "--json")[1])
    assert [(each["player"], each["game"]) for each in printed["forfeits"]] == [("b", 1), ("b", 2)]


@pytest.mark.parametrize("arguments", [["match", "easy", "goat"], ["grade", "absent.py"]])
def test_an_unknown_player_is_bad_input(run, arguments):
    status, lines, err = run(*arguments)
    assert (status, lines, arguments[-1] in err) == (2, [], True)


def test_grade_as_json_has_moves_to_paste(run):
    printed = json.loads(*run("grade", "easy", "--seed", "1", "--margin", "250", "--json")[1])
    assert abs(printed["rating"] - 500) <= printed["margin"] <= 250
    assert printed["opening"]["share"] == printed["opening"]["kept"] / printed["opening"]["moves"]
    mistake = printed["mistakes"][0]
    review = json.loads(*run("review", "--json", f"{mistake.pop('moves')}{mistake['column']}")[1])
    assert review["review"][-1] == mistake


@pytest.mark.parametrize("arguments", ["match easy easy --games 3", "grade easy --margin 300"])
def test_long_work_gets_a_progress_bar_on_a_terminal(run, monkeypatch, arguments):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "DELAY", 0)
    assert " games/s" in run(*arguments.split())[2]


def test_play_asks_again_after_bad_input_and_can_undo():
    status, lines, err = piped(b"u\r\n9\n\xff\n 4 \nU\nb\n", "play", "--level", "perfect")
    assert (status, err) == (0, "")
    assert "There is no move to undo." in lines
    assert lines.count("Type a column from 1 to 7, u to undo, or q to quit.") == 2
    assert lines[-1] == "To see how it went: connect4 review 23"


def test_play_goes_on_to_the_end():
    moves = "\n".join("".join(digit * 7 for digit in "4123567")).encode()
    lines = piped(moves, "play", "--level", "perfect", "--second", "--seed", "1")[1]
    assert ("Column 4 is full." in lines, lines[-2]) == (True, "Red wins.")
    assert connect4.Game(lines[-1].split()[-1]).outcome.winner == "red"


def test_a_terminal_with_only_ascii_gets_the_result(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    status, lines, err = piped(b"", "match", "hard", "easy", "--games", "2", "--seed", "1")
    assert (status, err, lines[-1].startswith("2 won")) == (0, "", True)


@pytest.mark.parametrize("option", [[], ["--level"]])
def test_play_takes_a_file_and_an_agent_starts_afresh_after_an_undo(write, option):
    source = "columns = [9, 1, 0]\ndef agent(obs): return columns.pop()"
    status, lines, err = piped(b"4\nu\n4\n4\n4\n", "play", *option, str(write("bot.py", source)))
    assert (status, err) == (0, "")
    assert [line[-2] for line in lines if "played column" in line] == ["1", "1", "2"]
    assert "forfeits, so you win. Given Game('41424'), it returned 9" in lines[-2]


def test_a_warning_goes_to_standard_error(run, write):
    bot = write("bot.py", "def agent(obs): pass")
    status, lines, err = run("match", str(bot), "easy", "--games", "2", "--json", "--openings")
    assert (status, len(lines), err.count("\n")) == (0, 1, 1)
    assert err.startswith(f"connect4: {bot}: It returned None")
