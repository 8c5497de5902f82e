"""Which callable of a file is its bot, and what it is given."""

import functools

import pytest

import connect4
from connect4 import Game
from connect4.api.bots import loading
from connect4.api.bots.contestant import BotError
from connect4.api.bots.files import BotFile

OURS = "return game.legal_moves[0]"
KAGGLES = "return next(c for c in range(7) if not {}.board[c])"
FIRST_IS_FULL = Game("111111")


@pytest.mark.parametrize(
    ("source", "is_kaggles"),
    [
        (f"def move(game): {OURS}\ndef helper(a, b): pass", False),
        ("def move(g, depth=2): return g.legal_moves[0]\ndef helper(a, b): pass", False),
        ("def move(g): return g.legal_moves[0]\ndef main(): print(move(None))", False),
        (f"def move(game: 'Absent') -> 'Absent': {OURS}", False),
        (
            "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\n"
            f"class Bot:\n    n: int = 0\n    def __call__(self, game): {OURS}\n"
            "move = Bot()\nif __name__ == '__main__': raise SystemExit",
            False,
        ),
        (f"def agent(o, c): {KAGGLES.format('o')} + c.columns - c['rows'] - 1", True),
        (f"def move(board, c): pass\ndef mine(o, c): {KAGGLES.format('o')}", True),
        (f"def move(b): {KAGGLES.format('b')}\ndef mine(o, c): return move(o)", True),
        (f"def move(obs, config): {KAGGLES.format('obs')}", True),
        (f"def move(observation): {KAGGLES.format('observation')}", True),
        (f"def free(obs, config): {KAGGLES.format('obs')}\ndef Last(x): return free(x, 0)", True),
        ("def constant(): return 1", True),
    ],
)
def test_a_files_bot_is_found(source, is_kaggles):
    bot = loading.from_source(source, "bot.py")
    assert (bot.is_kaggles, bot.move(FIRST_IS_FULL, None), bot.warnings) == (is_kaggles, 1, [])


class Agent:
    def act(self, o, c):
        return o.board.index(0) + c.inarow - 4

    __call__ = act


@pytest.mark.parametrize(
    "agent",
    [
        Agent(),
        Agent().act,
        functools.partial(Agent.act, None),
        lambda obs: obs.board.index(0),
        lambda o, config=None: o.board.index(0),
        lambda board, conf: board.board.index(0),
    ],
)
def test_any_callable_from_python_can_be_a_kaggle_agent(agent):
    result = connect4.match(agent, "easy", 2, 1)
    assert result == connect4.match(lambda game: game.legal_moves[0], "easy", 2, 1, openings=False)


@pytest.mark.parametrize(
    "source",
    [
        f"\ufeffdef move(game):\r\n    {OURS}  # é\r\n".encode(),
        f"# coding: latin-1\ndef move(game): {OURS}  # é".encode("latin-1"),
        b"from beside import first\ndef move(game): return first(game.legal_moves)",
        b"def move(game):\n    import beside\n    return beside.first(game.legal_moves)",
        b"n = int(open('n.txt').read())\ndef move(game): return game.legal_moves[n]",
    ],
)
def test_a_file_as_people_save_it_plays_with_what_is_beside_it(write, source):
    write("é ü/beside.py", "first = min")
    write("é ü/n.txt", "0")
    wanted = connect4.match(lambda game: game.legal_moves[0], "easy", games=2, seed=1)
    assert connect4.match(write("é ü/bot.py", source), "easy", games=2, seed=1) == wanted


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "defines neither move"),
        (b"def play(game): return 3", "defines neither move"),
        (b"\n\ndef move(game)", r"(?s)raised SyntaxError.*line 3"),
        (b"def move(game): return 3  # \xe9\nx = '\xe9'", "SyntaxError"),
        (b"import connect4; connect4.grade(__file__)", "runs itself"),
        (b"import absent", r"(?s)line 1.*No module named 'absent'"),
        (b"name = input('Who?')", "EOFError"),
        (b"import os\nos._exit(3)", r"ended its process \(exit status 3\)"),
        ("def move(game): return 3".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_file_without_a_bot_is_refused_with_the_cause(write, source, cause):
    with pytest.raises(BotError, match=cause):
        connect4.match(str(write("bot.py", source)), "easy")


def test_a_files_fingerprint_follows_only_the_modules_that_it_imports(write):
    def fingerprint():
        return BotFile.read(bot).fingerprint

    bot = write("bot.py", "import os, first as f\nif os: from pack.inner import x")
    write("first.py", "def later():\n    import second")
    for name in "second.py", "pack/inner.py":
        before = fingerprint()
        write(name, "x = 1")
        assert fingerprint() != before
    before = fingerprint()
    write("os.py", "x = 1")
    write("other.py", "x = 1")
    assert fingerprint() == before
