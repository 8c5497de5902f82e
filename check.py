"""Install what is needed, then run every check.

`python check.py [--quick] [PYTEST ARGUMENTS]`.

`--quick` leaves out the tests that need a browser.
"""

import subprocess
import sys

from tools import environment

# import-linter has no module to run, only a script beside the environment's Python.
LINT_IMPORTS = environment.PYTHON.with_name("lint-imports")
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def main() -> None:
    arguments = ["--ignore=tests/browser" if each == "--quick" else each for each in sys.argv[1:]]
    environment.prepare("test")
    if "--quick" not in sys.argv and environment.run("tools.chromium"):
        sys.exit(
            "Chromium was not found and could not be installed. Put it on PATH, or in CHROMIUM."
        )
    statuses = {
        "ruff check": environment.run("ruff", "check"),
        "ruff format": environment.run("ruff", "format", "--check"),
        "scripts": environment.run("tools.lint_scripts"),
        "mypy": environment.run("mypy"),
        "import contracts": subprocess.call([LINT_IMPORTS], cwd=environment.ROOT),
        "pytest": environment.run("pytest", *IN_PARALLEL, *arguments),
    }
    if failed := [name for name, status in statuses.items() if status]:
        sys.exit(f"Failed: {', '.join(failed)}.")
    print("All checks passed.")


if __name__ == "__main__":
    main()
