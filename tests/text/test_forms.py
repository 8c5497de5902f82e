"""Random games in every form, clean and with things beside them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.rules import GameError
from connect4.rules.notation import from_digits
from connect4.text.reader import read
from tests.support import DRAW, games
from tests.text import forms

# Each of these, unlike a lone 4 or a lone d, could not be one more move of a list.
STRAYS = ["2024", "1234", "100", "-1", "+3", "3.5", "3/12/24", "12:30", "#12", "(2)", "18", "9"]
STRAYS += ["game", "Red", "wins", "faded", "move 3", "id=7", "50%", "1st", "2-1 up", "v1.2"]


@settings(max_examples=60)
@given(games())
def test_every_game_is_read_back_from_every_form(game):
    for form in forms.of_moves(game):
        assert read(form).game == game, form
    for form in forms.of_moves(game, lowest=0):
        assert read(form, from_zero=True).game == game, form
    for form in forms.of_board(game):
        assert read(form).game.position == game.position, form


def test_a_full_board_is_read_from_every_form():
    game = from_digits(DRAW)
    assert {read(form).game.position for form in forms.of_board(game)} == {game.position}


@settings(max_examples=150)
@given(games().filter(lambda game: len(game.moves) > 2), st.sampled_from(STRAYS), st.data())
def test_a_stray_number_or_word_gives_the_same_game_or_a_refusal(game, stray, data):
    share = data.draw(st.sampled_from([0, 1]) | st.floats(0, 1))
    gap = data.draw(st.sampled_from([" ", "\n", ", "]))
    for form in *forms.of_moves(game), *forms.of_board(game):
        places = [0, *(found.start() for found in re.finditer(r"\s", form)), len(form)]
        at = places[round(share * (len(places) - 1))]
        text = gap.join(filter(None, [form[:at], stray, form[at:]]))
        with suppress(GameError):
            reading = read(text)
            assert reading.game.position == game.position, text
            assert reading.study.start or reading.game == game, text


def board(*rows):
    return "\n".join([*["......."] * (6 - len(rows)), *rows])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board("...x...", ".......", "...o..."), "a disc floats in column 4, at row 3"),
        (board("xxx...o"), "red has 3 and yellow has 1"),
        (board("oooo...", "xxxx..."), "both sides have four"),
        (board("ooo....", "xxxx..o") + "\nred to move", "yellow could not have played after"),
        (
            board("x......", "x......", "o......", "o.....x"),
            "no order of turns gives this board: by move 3",
        ),
        (board("...x..", "...o..."), "row 5 from the top has 6 cells"),
        (board("...x...") + "\n.......", "7 columns and 7 rows"),
        (board("..?x...", "...o..."), "line 5: '..[?]x...' is not a row"),
        (board("..rxo.."), "not two sides"),
        (board("...x...") + "\n4455", "line 7"),
        (str([0] * 41), "41 cells"),
        ('{"board": [0, 0], "columns": 8}', "another board"),
    ],
)
def test_a_board_that_cannot_be_says_why(text, message):
    with pytest.raises(GameError, match=message):
        read(text)


def test_a_caption_says_who_began_where_the_discs_cannot():
    plain, told = (read(board("..xo...") + caption) for caption in ("", "\nO to move"))
    assert (str(plain.game), "swapped" in plain.note) == ("34", False)
    assert (str(told.game), "swapped" in told.note) == ("43", True)


@pytest.mark.parametrize("caption", ["Gelb am Zug", "Jaune joue", "Tocca al giallo", "Gagnant"])
def test_with_a_caption_in_another_language_the_note_says_who_was_taken_to_begin(caption):
    reading = read(f"{board('..RY...')}\n{caption}")
    assert (str(reading.game), "Red was taken to have begun" in reading.note) == ("34", True)


@pytest.mark.parametrize("letters", ["RG", "RJ", "RA", "VA"])
@pytest.mark.parametrize(
    "text",
    [
        board("..12..."),
        board("1212121"),
        board(*["...2...", "...1..."] * 3),
        "-------\n" + board("..12...").replace(".", "-"),  # with the rule, six rows are empty
    ],
)
def test_a_row_in_another_languages_letters_is_named_and_is_no_caption(text, letters):
    with pytest.raises(GameError, match=r"line \d: .* is not a row of cells such as \. X O"):
        read(text.translate(str.maketrans("12", letters)))
