"""Each agent plays in Kaggle's own package and in ours, and must see and do the same in both."""

import json
import sys

import pytest

import connect4

pytestmark = [pytest.mark.ecosystem, pytest.mark.filterwarnings("ignore::UserWarning")]

# `choose` writes down all that it is given.
HEADER = """\
import copy, functools, json, random, time
def choose(obs, config=None, note=None):
    with open({log!r}, "a") as log:
        print(json.dumps([obs, config, note]), file=log)
    return next(c for c in (3, 2, 4, 1, 5, 0, 6) if obs.board[c] == 0)
"""
CLASS = "class Bot:\n    def act(self, o, c): return choose(o, c)\n    __call__ = act\n"
PLAYS = {
    "function": "def agent(obs, config): return choose(obs, config)",
    "after a helper": "def free(obs, config): return []\ndef Mine(a, _b_): return choose(a, _b_)",
    "before a helper": "def agent(obs, config): return 0\ndef h(x, y): return choose(x, y)",
    "redefined": "def a(o): return 0\ndef b(o): return choose(o, note='b')\ndef a(o): return 1",
    "helper named move": "def move(o): return choose(o)\ndef mine(o, c): return move(o)",
    "one argument": "def agent(o): return choose(o)",
    "third argument": "def agent(o, c, depth=3): return choose(o, c, depth)",
    "lambda": "agent = lambda o, c: choose(o, c)",
    "object": f"{CLASS}bot = Bot()",
    "bound method": f"{CLASS}act = Bot().act",
    "partial": "agent = functools.partial(choose, note=4)",
    "imported": "from beside import wrap\nagent = wrap(choose)",
    "deep copy": "def agent(o, c): return choose(copy.deepcopy(o), copy.deepcopy(c))",
    "changes its board": """
def agent(o, c):
    m = choose(o, c)
    o.board[m] = c.rows = 9
    return m""",
    "sets an entry": """
def agent(o, c):
    o.mine = 1
    o['other'] = 2
    return choose(o, c, hasattr(o, 'other'))""",
    "globals": """
seen = []
def agent(o, c):
    seen.append(o.step)
    return choose(o, c, seen)""",
    "own seed": "random.seed(3)\ndef agent(o, c): return choose(o, c, random.random())",
    "main guard": "def agent(o, c): return choose(o, c)\nif __name__ == '__main__': 1 / 0",
    "an alarm": """
import signal
def agent(o):
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    return choose(o)""",
    "slow first move": "def agent(o):\n    time.sleep(6 * (o.step == 0))\n    return choose(o)",
    "slow top level": "time.sleep(3)\ndef agent(o): return choose(o)",
    "returns None": "def agent(o): return None if choose(o) and o.step < 2 else choose(o)",
}
FAILS = {
    "raises": "def agent(o): return choose(o) // (o.step < 4)",
    "full column": "def agent(o): return choose(o) * 0 + 3",
    "no such column": "def agent(o): return choose(o) - 4",
    "text": "def agent(o): return str(choose(o))",
    "true": "def agent(o): return bool(choose(o))",
    "class last": f"def agent(o, c): return choose(o, c)\n{CLASS}",
    "import last": "def agent(o, c): return choose(o, c)\nfrom math import floor",
    "wrapped without its arguments": "def agent(*given): return choose(*given)",
    "method of one argument": "class B:\n    def act(self, o): return choose(o)\nact = B().act",
}
ONLY_HERE = {
    "NumPy integer": "import numpy\ndef agent(o): return numpy.int64(choose(o))",
    "__file__": "here = __file__\ndef agent(o): return choose(o)",
    "late import": "def agent(o):\n    import only_late\n    return choose(o)",
}


def rival(obs, config):
    return next(c for c in (3, 2, 4, 6, 5, 1, 0) if not obs.board[c])


@pytest.fixture
def both(write, tmp_path, monkeypatch):
    """Return a function that plays an agent on both sides, first on Kaggle and then here."""
    import kaggle_environments

    monkeypatch.setattr(sys, "path", [*sys.path])  # Kaggle leaves a failed file's folder in it
    log = tmp_path / "log"

    def seen():
        calls = [json.loads(line) for line in log.read_text().splitlines()]
        for observation, _, _ in calls:
            observation["remainingOverageTime"] = round(observation["remainingOverageTime"])
        log.write_text("")
        return calls

    def both(source):
        log.write_text("")
        write("only_late.py", "")
        write("beside.py", "def wrap(choose): return lambda o, c: choose(o, c)")
        path, games = str(write("main.py", HEADER.format(log=str(log)) + source)), []
        for side, agents in enumerate([[path, rival], [rival, path]]):
            last = kaggle_environments.make("connectx").run(agents)[-1]
            games.append((last[0].observation.board, last[side].status != "DONE"))
        theirs, result = (games, seen()), connect4.match(path, rival, 2)
        games = [
            ([cell for row in game.grid for cell in row], number in result.forfeits)
            for number, game in enumerate(result.games)
        ]
        return theirs, (games, seen())

    return both


@pytest.mark.parametrize("case", [*PLAYS, *FAILS])
def test_an_agent_sees_and_does_the_same(both, case):
    theirs, ours = both((PLAYS | FAILS)[case])
    assert ours == theirs
    games, calls = ours
    assert [has_failed for _, has_failed in games] == [case in FAILS] * 2
    assert len(calls) > 7 or case in FAILS


@pytest.mark.parametrize("case", ONLY_HERE)
def test_what_we_warn_of_does_fail_on_kaggle(both, case):
    with pytest.warns(UserWarning, match="Kaggle"):
        (theirs, _), (ours, _) = both(ONLY_HERE[case])
    assert [has_failed for _, has_failed in theirs + ours] == [True, True, False, False]
