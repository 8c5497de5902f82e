import connect4
from connect4.features.drill import view
from connect4.features.drill.state import ROUND, Drill
from connect4.features.drill.tasks import NextTurn
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from tests.support import answers, route_of, settle


def ready(drill, solver):
    while drill.task:
        drill = settle(drill, solver)
    return drill


def drill_of(address, solver):
    return ready(Drill.open(route_of(f"./#drill={address}"), new_seed=1), solver)


def test_any_move_that_keeps_the_win_goes_on_until_the_round_is_complete(solver):
    drill = drill_of("41", solver)
    while not drill.is_solved:
        assert "Keep the win" in view.display(drill).status.message
        scores = connect4.solve_columns(str(drill.game))
        slowest = min(score for score in scores if score and score > 0)
        drill = ready(drill.drop(scores.index(slowest)), solver)
    assert (drill.made, drill.wrong, len(drill.game.moves)) == (ROUND, 0, 11)


def test_a_slip_is_shown_and_taken_back_and_a_reload_keeps_the_round(solver):
    drill = ready(drill_of("", solver).drop(2), solver)
    assert view.display(drill).status.message == "That lets the win go."
    drill = ready(drill.again().drop(3), solver)
    assert (drill.made, drill.wrong, drill.can_move) == (1, 1, True)
    again = ready(Drill.open(route_of(view.display(drill).route.url), new_seed=2), solver)
    assert view.display(again) == view.display(drill)


def test_the_other_side_begins_if_it_is_its_move_and_a_lost_game_must_be_held(solver):
    drill = drill_of("4&you=red", solver)
    assert (len(drill.game.moves), drill.made, drill.can_move) == (2, 0, True)
    lost = drill_of("4", solver)
    assert [ready(lost.drop(column), solver).wrong for column in (0, 1, 3)] == [1, 0, 0]


def test_the_replies_vary_but_do_not_miss_a_block(solver):
    def replies(moves):
        tasks = (NextTurn(from_digits(moves), Colour.RED, seed) for seed in range(30))
        return {answers(task, solver)[0].game.moves[-1] for task in tasks}

    assert len(replies("4")) >= 4
    assert replies("12121") == {0}
