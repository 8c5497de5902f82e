from dataclasses import replace
from itertools import pairwise
from runpy import run_path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import connect4
from connect4.features.workshop import grades, runner, tracebacks, view
from connect4.features.workshop.run import Run
from connect4.features.workshop.state import EXAMPLES, Workshop
from connect4.rules import GameError
from connect4.storage.bots import Bot
from connect4.worker.protocol import Reply, decode, encode
from tests.support import route_of, settle
from tools.environment import ROOT

ACE, BEE = "0000aaaa", "0000bbbb"
BOTS = {
    key: Bot(key, example.name, (ROOT / "examples" / example.file).read_text("utf-8"))
    for key, example in EXAMPLES.items()
}


def opened(address="./#workshop"):
    return Workshop.open(route_of(address), BOTS, {})


def ran(shop, solver):
    runner.load.cache_clear()  # as a new worker would
    shop = shop.start(seed=1)
    while shop.task:
        shop = settle(shop, solver)
    return shop


def test_nothing_runs_until_run_is_pressed_and_no_code_comes_by_link():
    shop = opened("./#workshop=minimax&mode=climb&code=print(1)&run=1")
    assert (shop.task, shop.bot) == (None, BOTS["minimax"])
    assert opened(shop.route.url) == shop
    assert shop.edit("print(1)", 1, "0" * 8).task is None
    assert "print" not in shop.edit("print(1)", 1, "0" * 8).route.url
    with pytest.raises(GameError, match="not on this device"):
        opened("./#workshop=print(1)")


def test_changing_an_example_makes_a_bot_and_overwrites_none():
    shop = (
        opened().edit("a", 1, "1" * 8).edit("ab", 2, "2" * 8).choose("random").edit("c", 3, "3" * 8)
    )
    assert [(bot.name, bot.code) for bot in shop.own_bots] == [
        ("My random bot", "ab"),
        ("My random bot 2", "c"),
    ]
    assert shop.bots["random"] == BOTS["random"]
    assert Workshop.open(route_of("./#workshop"), shop.bots, {}).bot.code == "c"
    assert shop.with_stored(BOTS, {}).bot_id == "random"


def test_a_run_keeps_the_code_that_it_began_with(solver):
    shop = ran(opened().edit("def move(game): return 0", 1, "1" * 8), solver)
    assert view.display(shop).status.message == "Your turn."
    shop = settle(shop.edit("oops", 2, "").with_run(lambda run: run.drop(3)), solver)
    assert (str(shop.run.game), shop.with_run(Run.stop).task) == ("41", None)


@pytest.mark.parametrize("mode", ["watch", "climb"])
def test_a_bot_is_given_the_public_game(solver, mode):
    code = "import connect4\ndef move(game): print(isinstance(game, connect4.Game))"
    run = ran(opened(f"./#workshop&mode={mode}").edit(code, 1, "1" * 8), solver).run
    assert run.output == "True\n"


def test_a_watched_game_is_played_to_its_end(solver):
    shop = ran(opened("./#workshop=random&mode=watch&against=perfect"), solver)
    assert view.display(shop).status.message == "Perfect wins."


def test_a_climb_gives_the_grade_that_the_library_does_and_it_can_be_kept(solver):
    shop = ran(opened("./#workshop=blocking&mode=climb"), solver)
    grade = connect4.grade(run_path(ROOT / "examples" / "blocking.py")["move"], seed=1)
    assert shop.grade == grades.to_keep(grade, "blocking", shop.bot.code)
    assert view.display(shop).status.message == f"Rating {grade.rating} ± {grade.margin}"
    assert decode(encode(Reply(0, shop.run))).body == shop.run
    for row, move in zip(view.mistakes(shop), grade.mistakes, strict=True):
        route = route_of(row.url)
        assert (route.subject, route.way_back) == (f"{move.game}{move.column + 1}", shop.route)


@given(st.text("ab( \t", min_size=1, max_size=60), st.integers(1, 50))
def test_a_folded_traceback_has_its_marks_under_the_same_code(before, length):
    code = f"    return {before}{'X' * length} + rest"
    marks = " " * code.index("X") + "^" * length
    rows = tracebacks.folded(f"{code}\n{marks}\n\nError").split("\n")
    marked = [
        a for row, under in pairwise(rows) for a, b in zip(row, under, strict=False) if b == "^"
    ]
    assert (marked, rows[-2:]) == (["X"] * length, ["", "Error"])
    assert max(map(len, rows)) <= tracebacks.WIDTH


def facing(code, rivals_code):
    """A workshop in which Ace, which is open and moves first, is to play Bee."""
    bots = {ACE: Bot(ACE, "Ace", code), BEE: Bot(BEE, "Bee", rivals_code)}
    address = f"./#workshop={ACE}&mode=watch&against={BEE}&bot=red"
    return Workshop.open(route_of(address), BOTS | bots, {})


@pytest.mark.parametrize(("rival", "winner"), [(BEE, "Ace"), (ACE, "Ace (red)")])
def test_two_bots_with_the_same_code_have_their_own_globals(solver, rival, winner):
    code = "seen = []\ndef move(game):\n  seen.append(0)\n  print(len(seen), end='')\n"
    code += "  return len(game.moves) % 2"
    shop = facing(code, code)
    shop = ran(replace(shop, plan=replace(shop.plan, opponent=rival)), solver)
    assert (shop.run.output, view.display(shop).status.message) == ("1122334", f"{winner} wins.")


@pytest.mark.parametrize("broken", ["\n\n1 / 0", "def move(game):\n\n  1 / 0"])
def test_a_fault_in_the_rival_names_it_and_leads_to_its_line(solver, broken):
    shop = ran(facing("def move(game): return 0", broken), solver)
    texts = view.display(shop).texts
    assert texts["fault"] == "Bee failed at line 3. ZeroDivisionError: division by zero"
    assert texts["line"] == "Go to line 3 of Bee"
    assert view.display(shop.with_stored({ACE: shop.bot}, {})).texts["line"] == ""
    turned = shop.open_faulty_bot()
    assert (turned.bot_id, view.display(turned).texts) == (BEE, texts)
    assert (turned.plan.opponent, turned.plan.bot_colour) == (ACE, "yellow")


def test_a_warning_is_shown_once(solver):
    agent = "def agent(observation, configuration): return None if observation.step < 4 else 0"
    output = ran(facing(agent, "def move(game): return 1"), solver).run.output
    assert output.count("Ace has a warning. It returned None") == 1


def test_a_worker_that_dies_is_blamed_on_the_bot_that_was_busy(solver):
    shop = settle(facing("def move(game): return 0", "").start(seed=1), solver)
    assert shop.run.fail("{bot} crashed.").fault.message == "Bee crashed."


def test_an_opponent_that_is_gone_gives_way_to_the_usual_one():
    shop = facing("", "")
    assert shop.with_stored({ACE: shop.bot}, {}).plan.opponent == "medium"
    assert opened(f"./#workshop&against={BEE}").plan.opponent == "medium"


@pytest.mark.parametrize("mode", ["watch", "climb"])
@pytest.mark.parametrize(
    ("code", "message", "line", "output"),
    [
        ("print('a')", "Your bot cannot play yet", None, "a\n"),
        ("\ndef move(game)", "at line 2. SyntaxError: expected ':'", 2, ""),
        ("import absent", "The workshop has no module absent", 1, ""),
        ("def move(game):\n  print('b')\n  return 7", "Your bot returned 7", None, "b\n"),
        ("def move(game):\n  game.play(9)", "IllegalMove", 2, ""),
        ("def move(game):\n  raise MemoryError", "more than 256 MB", 2, ""),
        ("raise OSError('\\n  File \"bot.py\", line 9')", "at line 1. OSError", 1, ""),
        ("def move(game):\n  move(game)", "its calls went too deep", 2, ""),
        ("while True: print('c')", "printed over", 1, "c\n" * (runner.SHOWN // 2 - 1)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_stops_the_run_and_names_its_line(solver, mode, code, message, line, output):
    run = ran(opened(f"./#workshop&mode={mode}").edit(code, 1, "1" * 8), solver).run
    assert (message in run.fault.message, run.fault.line, run.is_going) == (True, line, False)
    assert output in run.output
    assert len(run.output) <= runner.SHOWN
