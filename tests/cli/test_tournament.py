import csv
import json
import os
import signal
import time
from functools import partial

import psutil
import pytest

from connect4.api.tournament import tasks
from connect4.text import files, reader
from tests.cli.processes import started

RANDOM = """import random
def move(game):
    print("thinking")
    return random.choice(game.legal_moves)"""
ODD_NAME = '=1+1;@x <b>"é"'
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNECT4_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(tasks.grading, "MARGIN", 300)


@posix_only
def test_out_has_a_crosstable_every_game_and_a_page(run, write, tmp_path, few_games):
    folder, out = write(f"class/{ODD_NAME}.py", RANDOM).parent, tmp_path / "results"
    write("class/007.py", "def agent(obs): raise ValueError('<script>')")
    write("class/late.py", "import absent")
    arguments = str(folder), "hard", "--games", "4", "--jobs", "1", "--out", str(out), "--json"
    status, lines, err = run("tournament", *arguments, "--seed", "1")
    rows = json.loads(*lines)["standings"]
    assert (status, "thinking" in err) == (0, False)
    assert [(row["player"], row["points"], row["games"], row["forfeits"]) for row in rows] == [
        ("hard", 8, 8, 0),
        (ODD_NAME, 4, 8, 0),
        ("007", 0, 8, 8),
        ("late", 0, 0, 0),
    ]
    assert sorted(path.name for path in out.iterdir()) == [
        "crosstable.csv",
        "games.txt",
        "index.html",
    ]

    table = [*csv.reader((out / "crosstable.csv").read_text("utf-8-sig").splitlines())]
    names = ["hard", "'=1+1;'@x <b>\"é\"", "'007", "late"]
    assert table[0][1:5] == [row[0] for row in table[1:]] == names
    assert table[2][1:6] == ["0", "", "4", "", "4"]

    texts = files.entries((out / "games.txt").read_text("utf-8").splitlines())
    studies = [reader.read(each.text).study for each in texts]
    assert len(studies) == 12
    for study in studies:
        winner = study.tags["Red" if study.tags["Result"] == "1-0" else "Yellow"]
        assert winner == ("hard" if "hard" in study.tags.values() else ODD_NAME)
        assert bool(study.game.outcome) != (
            "raised ValueError" in study.tags.get("Termination", "")
        )

    page = (out / "index.html").read_text("utf-8")
    assert not any(text in page for text in ('<b>"é"', "<script>", str(tmp_path)))
    assert all(
        text in page for text in ("&lt;script&gt;", "No module named", "Worst mistakes", "<svg")
    )
    assert run("tournament", "easy", "hard", "--games", "1", "--out", str(out))[0] == 0


def test_out_replaces_nothing_that_is_not_a_tournaments(run, write):
    page = write("site/index.html", "mine")
    status, _, err = run("tournament", "easy", "hard", "--out", str(page.parent))
    assert (status, "choose another --out" in err, page.read_text()) == (1, True, "mine")


@pytest.mark.parametrize("has_out", [False, True])
def test_an_interrupted_run_goes_on_and_plays_a_changed_bot_again(
    run, write, tmp_path, monkeypatch, few_games, has_out
):
    def pair(names, *rest):
        if len(paired) == stop:
            raise KeyboardInterrupt
        paired.append(set(names))
        return real(names, *rest)

    real, paired, stop = tasks.pair, [], 5
    monkeypatch.setattr(tasks, "pair", pair)
    bot = write("ann.py", RANDOM)
    arguments = ["tournament", str(bot), "easy", "frog", "crab", "--games", "2", "--jobs", "1"]
    arguments += ["--out", str(tmp_path / "results")] * has_out
    status, lines, err = run(*arguments)
    assert (status, lines, "run the same command" in err) == (130, [], True)
    done, paired, stop = paired, [], None
    write("ann.py", f"{RANDOM}  # mended")
    status, lines, err = run(*arguments)
    assert (status, "going on from an interrupted run" in err) == (0, True)
    assert [names for names in paired if names in done] == [
        names for names in done if "ann" in names
    ]
    paired = []
    assert run(*arguments, "--seed", lines[0].split()[-1])[1] == lines
    assert len(paired) == 6


@posix_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("command", [["match"], ["tournament", "--jobs", "2"]])
def test_no_process_outlives_the_command(write, command, ending):
    source = "import os\ndef move(game):\n    os.system('sleep 999 & echo $! >> pid')"
    bot = write("bot.py", f"{source}\n    while True: pass")
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arguments = *command, str(bot), str(bot), "--time-limit", "999"
    with started(*arguments, start_new_session=True, preexec_fn=heed) as process:
        pids = bot.with_name("pid")
        while not (pids.exists() and pids.read_text()):
            assert process.poll() is None
            time.sleep(0.01)
        family = psutil.Process(process.pid).children(recursive=True)
        family += [psutil.Process(int(pid)) for pid in pids.read_text().split()]
        os.killpg(process.pid, ending)
        assert process.wait(60) in (130, -signal.SIGKILL)
        assert "Traceback" not in process.stderr.read()
    deadline = time.monotonic() + 30
    while (alive := [*filter(is_alive, family)]) and time.monotonic() < deadline:
        time.sleep(0.01)
    for each in alive:
        each.kill()
    assert alive == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
