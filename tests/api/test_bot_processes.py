"""A bot's file has a process of its own, so its accidents are only its own."""

import os
import pickle
import sys

import psutil
import pytest

import connect4
from connect4.api.bots import process
from connect4.api.bots.contestant import BotError

RANDOM = "import random\ndef move(game): return random.choice(game.legal_moves)"
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and a shell")


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


def leftmost(accident):
    return (
        "import ctypes, os, random, sys, threading, time\n"
        f"def move(game):\n    {accident}\n    return game.legal_moves[0]"
    )


def test_two_bots_each_have_their_own_helper(write):
    for name, level in ("ann", "hard"), ("bob", "easy"):
        write(f"{name}/helper.py", f"import connect4\nchoose = connect4.player({level!r})")
    source = "import helper\ndef move(game): return helper.choose(game)"
    ann, bob = write("ann/bot.py", source), write("bob/bot.py", source)
    assert connect4.match(ann, bob, 10, 1).wins == connect4.match(bob, ann, 10, 1).losses == 10


@pytest.mark.parametrize(
    "accident",
    [
        "random.seed(0)",
        "os.chdir(os.sep)",
        "random.choice = min",
        "print('\\x1b[2J' + 'x' * 200_000, end='')",
        "os.system('echo from a shell')",
        "os.write(1, b'\\x80 not a reply')",
        "sys.stdin.read()",
        "sys.stdout.close()",
        "threading.Thread(target=time.sleep, args=[999]).start()",
    ],
)
def test_an_accident_changes_neither_the_rivals_play_nor_our_output(write, capfd, accident):
    rival, folder = write("rival.py", RANDOM), os.getcwd()  # noqa: PTH109
    wanted = connect4.match(write("calm.py", leftmost("pass")), rival, 2, 1)
    assert connect4.match(write("clumsy.py", leftmost(accident)), rival, 2, 1) == wanted
    out, err = capfd.readouterr()
    assert (out, "\x1b" in err, os.getcwd()) == ("", False, folder)  # noqa: PTH109


@pytest.mark.parametrize(
    ("accident", "reason", "has_line"),
    [
        ("input('Your move?')", "raised EOFError", True),
        ("move(game)", "raised RecursionError", True),
        ("raise ValueError('x' * 10**6)", "raised ValueError", True),
        ("sys.exit(4)", "raised SystemExit", True),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt", True),
        ("os._exit(0)", "ended its process (exit status 0)", False),
        pytest.param("ctypes.string_at(0)", "ended its process (Segm", True, marks=posix_only),
        ("while True: pass", "ran past its 1 s", True),
        ("9 ** 9 ** int(time.time())", "ran past its 1 s", True),
        ("time.sleep(999)", "ran past its 1 s", True),
    ],
)
def test_a_bot_that_fails_forfeits_that_game_and_plays_the_next(write, accident, reason, has_line):
    source = leftmost(f"if game.to_move == 'red':\n        {accident}")
    limit = 1 if reason.startswith("ran past") else 60
    result = connect4.match(
        write("connect4/players/bøt.py", source), "easy", 2, 1, time_limit=limit
    )
    assert list(result.forfeits) == [0]
    assert result.forfeits[0].reason.startswith(reason)
    assert ('File "bøt.py", line 4, in move' in result.forfeits[0].traceback) == has_line
    assert len(result.forfeits[0].traceback) < 11_000
    assert "host.py" not in result.forfeits[0].traceback
    assert result.games[1].outcome


def test_a_bot_that_swallows_every_exception_is_ended(write):
    source = "def move(game):\n    while True:\n        try: game.outcom\n        except: continue"
    result = connect4.match(write("swallows.py", source), "easy", 2, time_limit=0.2)
    assert result.losses == len(result.forfeits) == 2


@pytest.mark.parametrize(
    "accident", ["while True: kept += kept[-10**6:] * 2", "kept += kept[-1:] * 10**7"]
)
def test_runaway_memory_forfeits(write, monkeypatch, accident):
    monkeypatch.setattr(process, "MEGABYTES", 100)
    source = "kept = [0]\n" + leftmost(f"global kept\n    {accident}")
    result = connect4.match(write("hog.py", source), "easy", 2, 1, time_limit=60)
    assert result.forfeits[0].reason == "needed more than 100 MB of memory"


@posix_only
def test_a_bot_runs_only_in_its_turn_and_what_it_starts_ends_with_it(write):
    bot = write("bot.py", "import os\nos.system('sleep 999 & echo $! > pid')\n" + RANDOM)

    def rival(game):
        sleeper = psutil.Process(int((bot.parent / "pid").read_text()))
        while sleeper.status() != psutil.STATUS_STOPPED:
            pass
        started.append(sleeper)
        return game.legal_moves[0]

    started = []
    assert not connect4.match(bot, rival, 1, time_limit=60).forfeits
    _, alive = psutil.wait_procs(started[:1], 0.1)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


def test_a_top_level_that_never_ends_is_refused(write, monkeypatch):
    monkeypatch.setattr(process, "START_TIME", 0.3)
    with pytest.raises(BotError, match=r"(?s)ran past its 0.3 s to start.*line 1"):
        connect4.match(write("bot.py", "while True: pass"), "easy")


def test_a_bot_that_stops_its_own_timer_is_still_ended(write, monkeypatch):
    monkeypatch.setattr(process, "GRACE", 0.1)
    source = leftmost(
        "import faulthandler; faulthandler.cancel_dump_traceback_later(); time.sleep(999)"
    )
    result = connect4.match(write("bot.py", source), "easy", 1, time_limit=0.1)
    assert result.forfeits[0].reason == "ran past its 0.1 s for a move"


@pytest.mark.parametrize(
    "choice",
    [
        "random.choice(game.legal_moves)",
        "helper.choose(game.legal_moves)",
        "int(next(iter({f'{c} {game}' for c in game.legal_moves}))[0])",
    ],
)
def test_a_seed_repeats_a_files_choices(write, choice):
    write(
        "helper.py", "def choose(moves):\n    import numpy\n    return numpy.random.choice(moves)"
    )
    bot = write("bot.py", f"import random, helper\ndef move(game): return {choice}")
    result = connect4.match(bot, bot, 4, 1)
    assert (connect4.match(bot, bot, 4, 1), result.forfeits) == (result, {})


def test_a_file_can_import_what_its_caller_can(write, monkeypatch):
    monkeypatch.setattr(
        sys, "path", [str(write("course/helper.py", "pick = max").parent), *sys.path]
    )
    source = "from helper import pick\ndef move(game): return pick(game.legal_moves)"
    write("own/helper.py", "pick = min")
    for name, column in ("plain", 6), ("own", 0):
        result = connect4.match(write(f"{name}/bot.py", source), "easy", 1, openings=False)
        assert result.games[0].moves[0] == column


def test_its_own_modules_hide_installed_ones_but_not_pythons(write):
    write("tqdm.py", "pick = max")
    write("statistics.py", "1 / 0")
    source = "import statistics, tqdm\ndef move(game): return tqdm.pick(game.legal_moves)"
    assert connect4.match(write("bot.py", source), "easy", 1).forfeits == {}


@pytest.mark.parametrize("adapt", [connect4.kaggle_agent, connect4.pettingzoo_policy])
def test_an_adapter_can_be_pickled_and_its_process_ends_with_it(write, adapt):
    empty = [[[0, 0]] * 7] * 6
    given = (
        ({"board": [0] * 42}, {}) if adapt is connect4.kaggle_agent else ({"observation": empty},)
    )
    for player, column in ("perfect", 3), (write("bot.py", leftmost("pass")), 0):
        adapter = adapt(player)
        assert adapter(*given) == pickle.loads(pickle.dumps(adapter))(*given) == column
