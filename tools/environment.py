"""Makes the checkout's virtual environment, and so can import only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str = "") -> None:
    """Make the environment and install the project in it, unless that is done already."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Python 3.11 or newer is needed, but this is Python {sys.version.split()[0]}.")
    if not shutil.which("node"):
        sys.exit("Node 20 or newer is needed, but node was not found: see https://nodejs.org.")

    recipe = (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = FOLDER / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Python packages in .venv (first run only)...", file=sys.stderr)
    if not _has_pip() and subprocess.call([sys.executable, "-m", "venv", FOLDER]):
        sys.exit("Python could not make a virtual environment: is its venv module installed?")
    target = f".[{extra}]" if extra else "."
    options = "--quiet", "--disable-pip-version-check", "--constraint", LOCK.name
    # Compiling every module is most of pip's time, and Python compiles the few that are imported.
    if run("pip", "install", "--no-compile", *options, "--editable", target):
        sys.exit("pip could not install the project's packages: its message is above.")
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> int:
    """Run a module in the environment, at the root of the checkout, and return its status."""
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)


def _has_pip() -> bool:
    command = [str(PYTHON), "-c", "import pip"]
    return PYTHON.exists() and subprocess.call(command, stderr=subprocess.DEVNULL) == 0
