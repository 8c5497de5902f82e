"""Checks the site's JavaScript with ESLint and Prettier: `python -m tools.lint_scripts [--fix]`."""

import os
import subprocess
import sys

from connect4.site import node
from tools.environment import ROOT

SCRIPTS = ("static/**/*.js", "connect4/**/*.js")


def run(program: str, *arguments: str) -> int:
    """Run a program from the development packages, and return its status."""
    modules = node.modules(for_development=True)
    environment = os.environ | {"NODE_PATH": str(modules)}
    return subprocess.call(["node", modules / program, *arguments], cwd=ROOT, env=environment)


def main() -> int:
    fix = "--fix" in sys.argv
    linted = run("eslint/bin/eslint.js", "--fix" if fix else "--max-warnings=0", *SCRIPTS)
    mode = "--write" if fix else "--check"
    formatted = run("prettier/bin/prettier.cjs", mode, "--log-level=warn", "*.cjs", *SCRIPTS)
    return linted or formatted


if __name__ == "__main__":
    sys.exit(main())
