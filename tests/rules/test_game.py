import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import IllegalMove
from connect4.rules.notation import from_digits
from tests.support import DRAW, RED_WINS, games, rows


@pytest.mark.parametrize(("moves", "status"), [row[:2] for row in rows("games.tsv")])
def test_known_games_stand_as_listed(moves, status):
    game = from_digits(moves)
    if game.outcome is None:
        assert status == f"{game.to_move} to move"
    else:
        assert status == (f"{game.outcome.winner} wins" if game.outcome.winner else "draw")


@pytest.mark.parametrize(
    ("moves", "column", "message"),
    [
        ("444444", 3, "move 7: column 3 is full, counting from 0"),
        ("4", 7, "move 2: there is no column 7, counting from 0"),
        ("", -1, "move 1: there is no column -1, counting from 0"),
        (RED_WINS, 3, "move 8: red had won at move 7"),
        (DRAW, 3, "move 43: the game was drawn at move 42"),
    ],
)
def test_an_illegal_move_names_itself_and_the_cause(moves, column, message):
    with pytest.raises(IllegalMove, match=message):
        from_digits(moves).play(column)


@given(games(), st.integers(-2, 8))
def test_the_legal_moves_are_exactly_those_that_can_be_played(game, column):
    if column in game.legal_moves:
        assert game.play(column).upto(len(game.moves)) == game
    else:
        with pytest.raises(IllegalMove):
            game.play(column)
