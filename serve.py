"""Install what is needed, then build the site, serve it and open it: `python serve.py`."""

import os
import sys
from contextlib import suppress

from tools import environment

if __name__ == "__main__":
    environment.prepare("relay")
    arguments = ["connect4", "serve", *sys.argv[1:]]
    if os.name == "posix":  # become the server, so that ending this process ends it
        os.execv(environment.PYTHON, [str(environment.PYTHON), "-m", *arguments])
    with suppress(KeyboardInterrupt):
        sys.exit(environment.run(*arguments))
