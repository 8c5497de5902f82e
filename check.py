"""Install what is needed, then run every check.

`python check.py [--quick | --prepare] [PYTEST ARGUMENTS]`.

`--quick` leaves out the tests that need a browser. `--prepare` only installs the packages and
builds the site.
"""

import os
import subprocess
import sys

from tools import environment

# import-linter has no module to run, only a script beside the environment's Python.
LINT_IMPORTS = environment.PYTHON.with_name("lint-imports")
# One more than there are cores, as a browser test often waits for a falling disc or a timer.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
IN_PARALLEL = (f"--numprocesses={WORKERS}", "--dist=worksteal")


def build() -> int:
    """Build the site and return the status. That fills the cache once for all pytest's workers."""
    script = "from connect4.site import build; build.build()"
    return subprocess.call([environment.PYTHON, "-c", script], cwd=environment.ROOT)


def main() -> None:
    arguments = ["--ignore=tests/browser" if each == "--quick" else each for each in sys.argv[1:]]
    environment.prepare("test")
    if "--prepare" in sys.argv:
        sys.exit(build())
    if "--quick" not in sys.argv and environment.run("tools.chromium"):
        sys.exit(
            "Chromium was not found and could not be installed. Put it on PATH, or in CHROMIUM."
        )
    statuses = {
        "ruff check": environment.run("ruff", "check"),
        "ruff format": environment.run("ruff", "format", "--check"),
        "scripts": environment.run("tools.lint_scripts"),
        "catalogues": environment.run("tools.catalogues", "--check"),
        "mypy": environment.run("mypy"),
        "import contracts": subprocess.call([LINT_IMPORTS], cwd=environment.ROOT),
        "build": build(),
        "pytest": environment.run("pytest", *IN_PARALLEL, *arguments),
    }
    if failed := [name for name, status in statuses.items() if status]:
        sys.exit(f"Failed: {', '.join(failed)}.")
    print("All checks passed.")


if __name__ == "__main__":
    main()
