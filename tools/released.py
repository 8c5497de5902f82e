"""Earlier releases: the latest for a benchmark to run, and how the first one stored its games."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from connect4.players.local_game import LocalGame
from connect4.rules import Colour, notation
from connect4.site.locations import read_files
from connect4.storage.documents import checksum
from tools.environment import ROOT

LATEST = "3592c6f"  # the latest release, which `benchmarks.first_visit` runs beside


def site() -> dict[str, bytes]:
    """The latest release, from the repository's history, built by its own code."""
    archive = subprocess.check_output(["git", "archive", LATEST], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        command = [sys.executable, "-m", "connect4", "build", "site"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return read_files(Path(folder, "site"))


def stored(local: LocalGame) -> str:
    """A game as the first release stores it."""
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
