"""`Game` as a program uses it."""

import copy
import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given

import connect4
from connect4 import Game, GameError
from tests.support import DRAW, RED_WINS, games

GRID = Game("44557").grid


@pytest.mark.parametrize(
    "moves",
    [
        "4455",
        "d1 d2 e1 e2",
        " 4, 4, 5, 5\r\n",
        [3, 3, 4, 4],
        (3, 3, 4, 4),
        iter([3, 3, 4, 4]),
        np.array([3, 3, 4, 4], dtype=np.int8),
        tuple(np.array([3, 3, 4, 4], dtype=np.uint64)),
        Game("4455"),
    ],
)
def test_text_counts_from_1_and_integers_from_0(moves):
    game = Game(moves)
    assert (str(game), repr(game), game.moves) == ("4455", "Game('4455')", (3, 3, 4, 4))
    assert {type(column) for column in game.play(np.int8(6)).moves} == {int}


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        (4455, TypeError, "not int 4455"),
        (np.int64(4455), TypeError, "not int 4455"),
        (None, TypeError, "not NoneType"),
        (b"\x03\x03", TypeError, "not bytes"),
        ({3, 4}, TypeError, "not set"),
        ({"board": []}, TypeError, "not dict"),
        (["4", "4"], TypeError, "move 1: a column is an integer from 0 to 6, not str '4'"),
        ((3, 3.0), TypeError, "move 2: .* not float 3.0"),
        ((True,), TypeError, "not bool True"),
        (np.array([True]), TypeError, "not bool True"),
        ([3, 7], GameError, "move 2: there is no column 7, counting from 0"),
        ((-1,), GameError, "no column -1"),
        (itertools.repeat(3), GameError, "move 7: column 3 is full, counting from 0"),
        ("4444444", GameError, "move 7: column 4 is full$"),
        (RED_WINS + "3", GameError, "red had won at move 7"),
        (np.zeros((6, 7, 2)), GameError, "three dimensions"),
        (np.zeros((5, 6)), GameError, "6 columns and 5 rows"),
        (np.eye(6, 7), GameError, "floats"),
        (np.full((6, 7), 0.5), GameError, "a grid is 6 rows"),
    ],
)
def test_what_is_not_a_game_is_refused_with_the_cause(moves, error, cause):
    with pytest.raises(error, match=cause):
        Game(moves)


@pytest.mark.parametrize("column", ["4", 3.0, True, np.True_, None, [3]])
def test_only_an_integer_can_be_played(column):
    with pytest.raises(TypeError, match="an integer from 0 to 6"):
        Game().play(column)


@given(games())
def test_a_game_is_a_value(game):
    for same in Game(str(game)), pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert (same, hash(same), same.legal_moves) == (game, hash(game), game.legal_moves)
    assert game != str(game)
    for name in "moves", "legal_moves", "anything":
        with pytest.raises(AttributeError):
            setattr(game, name, ())
    for column in game.legal_moves:
        assert game.play(column).undo() == game != game.play(column)


def test_every_game_that_a_program_gets_is_the_public_one():
    given_to_bot = []

    def bot(game):
        given_to_bot.append(game)
        return 0

    game, result, grade = Game("44"), connect4.match(bot, "easy", 4, 1), connect4.grade(bot, 1)
    made = [game.play(0), game.undo(), Game.from_grid(GRID), pickle.loads(pickle.dumps(game))]
    held = [*result.forfeits.values(), *grade.forfeits, *grade.mistakes, *connect4.review("44")]
    games = [*made, *given_to_bot, *result.games, *grade.games, *(each.game for each in held)]
    assert grade.forfeits
    assert grade.mistakes
    assert {type(each) for each in games} == {Game}


def test_the_ends_of_a_game():
    assert (Game().outcome, Game().to_move, Game("4").to_move) == (None, "red", "yellow")
    assert (Game(RED_WINS).outcome.winner, Game(RED_WINS).legal_moves) == ("red", ())
    assert (Game(DRAW).outcome.winner, bool(Game(DRAW).outcome)) == (None, True)
    assert Game("444444").legal_moves == (0, 1, 2, 4, 5, 6)
    with pytest.raises(GameError, match="no move to undo"):
        Game().undo()


def test_the_grid_has_the_top_row_first():
    assert GRID[4:] == ((0, 0, 0, 2, 2, 0, 0), (0, 0, 0, 1, 1, 0, 1))


@given(games())
def test_a_grid_leads_back_to_its_position(game):
    assert Game.from_grid(game.grid).grid == game.grid
    assert Game.from_grid(np.ravel(game.grid)).grid == game.grid


@pytest.mark.parametrize(
    "grid",
    [
        np.array(GRID, dtype=float),
        np.flipud(GRID),
        np.flipud(GRID).T,
        np.where(np.array(GRID) == 2, -1, GRID),
        [[np.int8(cell) for cell in row] for row in GRID],
        [[(None, "red", "yellow")[cell] for cell in row] for row in GRID],
        [[" XO"[cell] for cell in row] for row in GRID],
        ["".join(".XO"[cell] for cell in row) for row in GRID],
        "\n".join("".join(".XO"[cell] for cell in row) for row in GRID),
        sum(GRID, ()),
    ],
)
def test_a_grid_is_read_as_programs_keep_it(grid):
    assert Game.from_grid(grid).grid == Game(grid).grid == GRID
    assert connect4.solve(grid) == connect4.solve("44557")
    with pytest.raises(GameError, match="order of its moves"):
        connect4.review(grid)


@pytest.mark.parametrize("moves", ["4455", [3, 3, 4, 4], []])
def test_moves_are_not_a_grid(moves):
    with pytest.raises(GameError, match="a grid is 6 rows"):
        Game.from_grid(moves)


def test_a_guess_comes_with_a_warning_at_the_callers_line():
    yellow_began = [[0] * 7] * 5 + [[2, 0, 0, 0, 0, 0, 0]]
    with pytest.warns(UserWarning, match="swapped|counted from 0") as caught:
        assert (Game.from_grid(yellow_began), Game("330")) == (Game("1"), Game("441"))
    assert [each.filename for each in caught] == [__file__] * 2


def test_a_notebook_gets_a_picture_of_the_game():
    shapes = ElementTree.fromstring(Game(RED_WINS)._repr_svg_())
    fills = [shape.get("fill") for shape in shapes]
    assert [fills.count(colour) for colour in ("#e5372f", "#ffc81f", "#e3e9f7")] == [4, 3, 35]
