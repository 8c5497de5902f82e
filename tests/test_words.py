import pytest

from connect4 import english, words
from connect4.rules.notation import from_digits
from connect4.ui.board.scene import Label, Scene


@pytest.mark.parametrize("text", ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st"])
def test_ordinals(text):
    assert english.ordinal(int(text[:-2])) == text


@pytest.mark.parametrize(
    ("moves", "score", "text"),
    [
        ("4455", 18, "Red wins in 2 moves."),
        ("44553", -18, "Red wins in 1 move."),
        ("", 1, "Red wins in 21 moves."),
        ("1", 2, "Yellow wins in 20 moves."),
        ("3", 0, "Best play draws."),
    ],
)
def test_a_forecast_counts_the_winners_own_discs(moves, score, text):
    assert words.forecast(from_digits(moves), score) == text


def test_a_column_reads_out_its_label_and_its_discs():
    scene = Scene(from_digits("4444445"), labels={4: Label("wins in 3", best=True)})
    assert scene.describe(0) == "Column 1, empty"
    assert scene.describe(3) == "Column 4, full, from the bottom: " + ", ".join(["red, yellow"] * 3)
    assert scene.describe(4) == "Column 5, wins in 3, best, from the bottom: red"
