"""Several processes, closed streams and Ctrl+C."""

import errno
import itertools
import os
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial

import psutil
import pytest

from connect4.processes import jobs
from connect4.processes.pool import Pool, cores
from tests.cli.processes import COMMAND, piped, started
from tests.support import RED_WINS, random_game

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and a shell")


def test_several_jobs_answer_exactly_as_one_does():
    games = [str(random_game(seed, 8 + seed % 30)) for seed in range(300)]
    data = "\n".join([*games[:100], "448", RED_WINS, "DD", *games[100:]]).encode()
    status, lines, err = piped(data, "solve", "--jobs", "3")
    assert (status, len(lines), err.count("\n")) == (2, 301, 2)
    assert (status, lines, err) == piped(data, "solve")


@pytest.mark.parametrize("wanted", [1, 100])
def test_jobs_leave_no_thread_to_race_with_the_exit(wanted):
    before = set(threading.enumerate())
    with closing(jobs.in_order(abs, range(50), 2)) as results:
        list(itertools.islice(results, wanted))
    assert all(thread.daemon for thread in set(threading.enumerate()) - before)


def test_jobs_read_only_so_far_ahead():
    numbers = itertools.count()
    with closing(jobs.in_order(abs, numbers, 2)) as results:
        assert list(itertools.islice(results, 1500)) == list(range(1500))
        assert next(numbers) <= 1500 + (2 * jobs.AHEAD + 4) * jobs.LARGEST_BATCH


@posix_only
@pytest.mark.parametrize("count", ["1", "2"])
def test_a_pipe_is_answered_at_once_and_ctrl_c_ends_a_long_solve_quietly(count):
    # Tests that a shell runs in the background would hand down that Ctrl-C is ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arguments = "solve", "--no-book", "--jobs", count
    with started(*arguments, start_new_session=True, preexec_fn=heed) as process:
        print("121212\n1", file=process.stdin, flush=True)
        assert process.stdout.readline() == "121212 18\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "")


def test_ctrl_c_while_the_command_is_being_imported_is_quiet():
    code = """if True:
        import runpy, sys
        def interrupt(event, arguments):
            if event == "import" and arguments[0] == "argparse": raise KeyboardInterrupt
        sys.addaudithook(interrupt)
        runpy.run_module("connect4", run_name="__main__")
    """
    done = subprocess.run([sys.executable, "-c", code, "opponents"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@posix_only
@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-"])
@pytest.mark.parametrize("arguments", ["solve", "solve 4455", "play", "match easy easy --games 1"])
def test_a_closed_stream_gives_no_traceback(arguments, closed):
    command = f"{shlex.join(COMMAND)} {arguments} {closed}"
    done = subprocess.run(command, shell=True, input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
@pytest.mark.parametrize("arguments", ["--help", "opponents", "solve --jobs 2 4 44 444"])
def test_a_reader_that_has_gone_gives_no_traceback(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with started(*arguments.split(), stdout=writer) as process:
        os.close(writer)
        assert process.stderr.read() == ""


def test_windows_way_of_closing_a_pipe_is_quiet_too(run, monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("connect4.cli.parser.run", closed)
    assert "Invalid argument" in run("opponents")[2]
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("opponents") == (1, [], "")


def test_more_jobs_than_cores_start_no_more_processes():
    with Pool(100) as pool:
        pids = {future.result() for future in [pool.submit(os.getpid) for _ in range(200)]}
    assert 0 < len(pids) <= cores()
    assert not any(map(psutil.pid_exists, pids))
