"""The command in a process of its own."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "connect4"]


def piped(data, *arguments):
    done = subprocess.run([*COMMAND, *arguments], input=data, capture_output=True)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def started(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], text=True, **pipes | options)
