from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

import connect4
from connect4 import Colour, Game
from connect4.api.bots.contestant import BotError
from connect4.api.bots.failures import BotFailure, Cause
from connect4.api.referee import Forfeit, PlayedGame
from connect4.api.tournament import entries, fitting, standings, tasks
from connect4.api.tournament.entries import Entry
from connect4.api.tournament.fitting import Meeting
from connect4.api.tournament.organiser import Organiser, round_robin
from connect4.api.tournament.tasks import Pairing, Record, Rules, Trial
from tests.support import RED_WINS

RANDOM = "import random\ndef move(game): return random.choice(game.legal_moves)"
# Its moves depend on all the games that its process has played.
COUNTING = (
    "n = 0\ndef move(game):\n    global n\n    n += 1\n    return game.legal_moves[n % 2 - 1]"
)


def by_name(result):
    return {each.player: each for each in result.standings}


def test_the_standings_are_the_same_whatever_the_jobs(write):
    def leftmost(game):
        moves.append(game)
        return game.legal_moves[0]

    moves, folder = [], write("class/ann.py", RANDOM).parent
    write("class/bob/bot.py", COUNTING)
    result = connect4.tournament([folder, "medium", leftmost], 4, 1)
    in_one_job = len(moves)
    assert connect4.tournament([folder, "medium", leftmost], 4, 1, jobs=2) == result
    assert len(moves) == 2 * in_one_job
    assert by_name(result).keys() == {"ann", "bob", "medium", "leftmost"}
    assert [each.games for each in result.standings] == [12] * 4
    points = [each.points for each in result.standings]
    assert (sum(points), points) == (24, sorted(points, reverse=True))
    ann, medium = by_name(result)["ann"], result.standings[0]
    assert (medium.player, medium.rating, abs(ann.rating - 500) <= ann.margin) == (
        "medium",
        968,
        True,
    )


def test_a_callable_that_is_empty_plays_and_its_repeats_are_told():
    class Table(dict):
        def __call__(self, game):
            return self.get(game, game.legal_moves[0])

    result = connect4.tournament([Table(), Table()], 4, 1, openings=False)
    assert [(each.points, each.games) for each in result.standings] == [(2, 4), (2, 4)]
    assert "Some games began on the empty board, and repeat." in str(result)


def test_a_broken_a_looping_and_a_borrowing_bot_each_have_their_row(write):
    write("class/broken.py", "def move(game)")
    write("class/loops.py", "def move(game):\n    while True: pass")
    write("class/raises.py", "def move(game): return 1 // 0")
    write("class/imports.py", f"from connect4 import *\n{RANDOM}")
    write("class/solves.py", f"import connect4\nconnect4.solve('')\n{RANDOM}")
    path = write("class/borrows.py", "import connect4\nmove = connect4.player('easy')")
    rows = by_name(connect4.tournament(path.parent, 2, 1, jobs=2, time_limit=0.5))
    assert (rows["broken"].games, "SyntaxError" in rows["broken"].error) == (0, True)
    assert (rows["loops"].retired, rows["loops"].points, rows["loops"].forfeits) == (True, 0, 8)
    raises = rows["raises"]
    assert (raises.retired, raises.points, raises.forfeits, raises.rating) == (False, 2, 6, None)
    assert {name for name, row in rows.items() if row.uses_engine} == {"solves", "borrows"}


def test_a_folder_has_an_entry_for_each_student_and_for_nothing_else(write):
    folder = write("class/ann.py", f"import helper, random, bob\n{RANDOM}").parent
    for name in "bob.py", "random.py", "ann/bot.py", "ann (2).py", "cy/Main.py", "LOUD.PY":
        write(f"class/{name}", RANDOM)
    for name in "helper.py", "._ann.py", "__MACOSX/x/bot.py", "notes.txt", "data/n.csv", "ann/x.py":
        write(f"class/{name}", "def pick(moves): pass")
    write("class/wide.py", RANDOM.encode("utf-16"))
    write("class/two\nlines.py", RANDOM)
    errors = {each.name: each.error for each in entries.gather([folder, "Hard", "hard"])}
    assert errors == dict.fromkeys(
        [
            "LOUD",
            "ann",
            "ann (2)",
            "ann (3)",
            "bob",
            "random",
            "two\ufffdlines",
            "hard",
            "hard (2)",
        ],
        "",
    ) | {
        "cy": "cy has no bot.py",
        "wide": "wide.py is not text that Python can read: save it as UTF-8",
    }


@pytest.mark.parametrize(
    ("players", "cause"),
    [(["hard"], "at least two"), (["hard", "goat"], "no opponent"), (["a.py", "hard"], "be read")],
)
def test_what_is_no_tournament_is_refused(players, cause):
    with pytest.raises(BotError, match=cause):
        connect4.tournament(players)


@pytest.mark.parametrize("count", [2, 5, 30])
def test_everyone_meets_everyone_once_and_is_first_in_half(count):
    pairs = [*round_robin(range(count))]
    assert sorted(map(sorted, pairs)) == [*map(list, combinations(range(count), 2))]
    firsts = Counter(first for first, _ in pairs)
    assert all(abs(firsts[each] - (count - 1) / 2) <= 0.5 for each in range(count))


def game(is_late, seconds=5):
    if not is_late:
        return PlayedGame(Game(RED_WINS), Colour.RED, None)
    return PlayedGame(Game(), Colour.RED, Forfeit(Game(), BotFailure(Cause.TIME, "5"), seconds))


@pytest.mark.parametrize(
    ("late", "retires"),
    [("11", False), ("111", True), ("1000100001", True), ("10001000001", False)],
)
def test_three_overruns_in_ten_games_retire_a_bot(late, retires):
    games = [game(digit == "1") for digit in late]
    assert tasks.must_retire(games) == retires
    assert not tasks.must_retire([each.turned() for each in games])
    assert tasks.must_retire([game(True, seconds=62)])


@pytest.mark.parametrize("seed", range(20))
def test_the_order_in_which_tasks_finish_changes_nothing(seed):
    def outcome(names):
        rng = Random(f"{seed} {names}")
        if len(names) == 1:
            return Trial(Record(tuple(game(rng.random() < 0.1) for _ in range(9))), "", (900, 100))
        games = [game(rng.random() < 0.2) for _ in range(4)]
        return Pairing((Record(tuple(games)), Record(tuple(g.turned() for g in games))), True)

    def run(jobs):
        organiser = Organiser([Entry(name, min) for name in "abcdefg"], Rules(4, 1, 5, None, False))
        running, order = [], Random(jobs)
        while True:
            while len(running) < jobs and (names := organiser.next_task()):
                running.append(names)
            if not running:
                return standings.result(organiser)
            names = running.pop(order.randrange(len(running)))
            organiser.receive(names, outcome(names))

    alone = run(1)
    assert run(3) == run(30) == alone
    assert {each.games for each in alone.standings} == {24}


def test_the_fitted_margins_hold_the_true_ratings_and_are_narrower_than_the_ladders():
    rng, held, margins = Random(1), [], []
    for _ in range(30):
        true = {name: rng.uniform(600, 1600) for name in "abcdefgh"}
        priors = {name: (round(rng.gauss(rating, 51)), 100) for name, rating in true.items()}
        meetings = []
        for a, b in combinations(true, 2):
            chance = 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
            meetings.append(Meeting(a, b, sum(rng.random() < chance for _ in range(20)), 20))
        for name, (rating, margin) in fitting.fit(priors, meetings).items():
            held.append(abs(rating - true[name]) <= margin)
            margins.append(margin)
    assert (0.9 < fmean(held) < 0.99, max(margins) < 100) == (True, True)
