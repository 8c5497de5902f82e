"""Earlier releases, for benchmarks to run, and for tests to store as the first one did."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from connect4.players.local_game import LocalGame
from connect4.rules import Colour, notation
from connect4.site.locations import read_files
from connect4.storage.documents import checksum
from tools.environment import ROOT

COMMIT = "61ae760"
LATEST = "3592c6f"  # the latest release, which the page's benchmarks run beside


class NoHistory(Exception):
    """The checkout lacks the commit, as an archive or a shallow clone does."""


@contextmanager
def checkout(commit: str = COMMIT) -> Iterator[Path]:
    """A folder with its files, from the repository's history."""
    try:
        done = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise NoHistory(f"git cannot give commit {commit}") from None
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
            archive.extractall(folder, filter="data")
        yield Path(folder)


def site() -> dict[str, bytes]:
    """The latest release, built by its own code."""
    with checkout(LATEST) as folder:
        command = [sys.executable, "-m", "connect4", "build", "site"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return read_files(folder / "site")


def stored(local: LocalGame) -> str:
    """A game as that release stores it."""
    opponent = local.seats.opponent
    document = {
        "version": 1,
        "id": local.id,
        "time": local.began,
        "level": opponent and opponent.id,
        "person": local.seats.you or Colour.RED,
        "moves": str(local.game),
        "start": local.start,
        "assisted": local.assisted,
        "undone": notation.digits(local.undone),
    }
    return json.dumps(document, separators=(",", ":"))


def past_games(*local_games: LocalGame) -> dict[str, str]:
    """The entries under which that release files them, without the prefix of every key."""
    return {f"game:{local.id}-{checksum(str(local.game))}": stored(local) for local in local_games}
