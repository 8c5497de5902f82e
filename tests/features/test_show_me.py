from random import Random

import pytest

from connect4.features.escape import view as escape_view
from connect4.features.escape.state import Escape
from connect4.features.show_me import view
from connect4.features.show_me.state import Demonstration
from connect4.rules import GameError
from connect4.ui.board.scene import Sign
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
        "How Red can win.",
        "That threatens four in column 6.",
        "Yellow has to block.",
        "That is the trap: two threats at once.",
        "Yellow can block only one.",
        "Four in a row. Red wins.",
    ]


def test_a_wait_is_shown_as_its_four_then_the_shares_then_the_twins_each_explained_once():
    state = Demonstration.open(route(*WINS["follow-up with twins"]))
    shown = [view.display(state.step(count)) for count in range(len(state.steps))]

    def first(has):
        return next(n for n, each in enumerate(shown) if has(each.scene))

    def explained(word):
        return [n for n, each in enumerate(shown) if word in each.texts["key"]]

    line, shares = first(lambda scene: scene.lines), first(lambda scene: scene.shades)
    twins = first(lambda scene: Sign.TWIN in [mark.sign for mark in scene.marks])
    assert line < shares < twins
    assert [explained(word) for word in ("white line", "Faint", "twin")] == [
        [line],
        [shares],
        [twins],
    ]
    assert not any("twin" in each.status.message + each.texts["detail"] for each in shown[:twins])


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
        is_shown = any(line & state.game.position.opponent == line for line in state.win.lines)
        assert ("because" in escape_view.display(state).texts["detail"]) == (not is_shown)
        assert Escape.open(escape_view.display(state).route) == state


@pytest.mark.parametrize("line", ["", "1", "32", "326", "9", "4444444"])
@pytest.mark.parametrize("screen", [Demonstration, Escape])
def test_an_address_cannot_claim_a_win_that_is_not_there(screen, line):
    with pytest.raises(GameError):
        screen.open(route("4455", line))
