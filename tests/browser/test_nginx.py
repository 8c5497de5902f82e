"""The built site under nginx, with the configuration that Debian installs."""

import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from connect4.site import build
from connect4.site.server import HOST

NGINX, INSTALLED = shutil.which("nginx"), Path("/etc/nginx")
pytestmark = pytest.mark.skipif(
    not (NGINX and (INSTALLED / "sites-available/default").exists()),
    reason="Debian's nginx is not installed",
)


def configuration(folder, port):
    """As installed, but for the port and the paths that it writes to and serves."""
    server = (INSTALLED / "sites-available/default").read_text()
    server = server.replace("listen 80 ", f"listen {HOST}:{port} ").replace("listen [::]", "# ")
    main = (INSTALLED / "nginx.conf").read_text()
    main = main.replace("include /etc/nginx/sites-enabled/*;", server)
    return re.sub("/run|/var/log/nginx|/var/www/html", str(folder), main)


@pytest.fixture
def host(site):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # nginx reads as a user of its own
        build.write(site, folder / "game")
        with socket.create_server((HOST, 0)) as free:
            port = free.getsockname()[1]
        (folder / "nginx.conf").write_text(configuration(folder, port))
        command = [NGINX, "-c", folder / "nginx.conf", "-e", "stderr", "-g", "daemon off;"]
        with subprocess.Popen(command) as nginx:

            def stop():
                nginx.terminate()
                nginx.wait()

            while nginx.poll() is None and not (folder / "nginx.pid").exists():
                time.sleep(0.05)
            yield SimpleNamespace(url=f"http://{HOST}:{port}/game/", stop=stop)
            stop()


def test_the_game_plays_and_then_works_offline(new_visitor, host):
    visitor = new_visitor().open().sees("Ready for offline use")
    visitor.start("Perfect").type_moves("4").hears_reply()
    host.stop()
    visitor.reload().type_moves("1").hears_reply()
    assert len(visitor.saved_moves()) == 4
