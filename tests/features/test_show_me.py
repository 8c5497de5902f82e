from random import Random

import pytest

from connect4.features.escape import view as escape_view
from connect4.features.escape.state import Escape
from connect4.features.show_me import view
from connect4.features.show_me.state import Demonstration
from connect4.rules import GameError
from connect4.ui.routes.route import Route, ScreenId

WINS = {
    "open three": ("4455", "3"),
    "forcing run": ("5344234", "25113"),
    "follow-up with twins": ("6341754431345633544", "5"),
    "odd threat": ("432434443233743756", "6"),
    "example": ("45547", "43442"),
}


def route(moves, line, **details):
    return Route.to(ScreenId.SHOW_ME, moves, line=line, **details)


def test_each_move_has_its_caption():
    state = Demonstration.open(route("44545343", "765"))
    captions = [view.display(state.step(moves)).status.message for moves in range(6)]
    assert captions == [
        "How Red wins.",
        "That threatens four in column 6.",
        "Yellow has to block.",
        "That makes two threats at once.",
        "Yellow can block only one of them.",
        "Four in a row. Red wins.",
    ]


@pytest.mark.parametrize("name", WINS)
def test_a_demonstration_ends_in_the_win_and_survives_a_reload(name):
    last = Demonstration.open(route(*WINS[name])).step(99)
    shown = view.display(last)
    assert shown.scene.game.outcome.winner is last.win.winner
    assert Demonstration.open(shown.route) == last


@pytest.mark.parametrize("name", WINS)
def test_nobody_escapes(name):
    for seed in range(40):
        state, rng = Escape.open(route(*WINS[name])), Random(seed)
        while not state.game.outcome:
            before, state = (
                state,
                state.drop(rng.choice(state.game.position.open_columns)).advance(),
            )
            assert state.undo() == before
        assert state.game.outcome.winner is state.win.winner
        assert Escape.open(escape_view.display(state).route) == state


@pytest.mark.parametrize("line", ["", "1", "32", "326", "9", "4444444"])
@pytest.mark.parametrize("screen", [Demonstration, Escape])
def test_an_address_cannot_claim_a_win_that_is_not_there(screen, line):
    with pytest.raises(GameError):
        screen.open(route("4455", line))
