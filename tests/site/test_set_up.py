"""Serving, and the ways to get the project running."""

import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from connect4.site import build, node
from connect4.site.locations import SiteError
from connect4.site.server import Server
from tools import check_relays
from tools.environment import ROOT

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(*command, **options):
    arguments = [sys.executable, *command, "--no-open", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def test_the_wheel_serves_the_same_site_with_a_relay_from_any_folder(tmp_path):
    wheel_command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(wheel_command, cwd=ROOT, check=True)
    installed = tmp_path / "installed"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    [entry_points] = installed.glob("*.dist-info/entry_points.txt")
    assert "connect4 = connect4.cli:main" in entry_points.read_text()
    assert "Markus Thill" in (installed / "connect4/data/book-LICENSE.txt").read_text()

    with serving("-m", "connect4", "serve", cwd=installed) as url:
        assert url.startswith("http://127.0.0.1:")
        page = fetch(url + "?pos=44").read()
        relay = re.search('data-relays="(ws://127.0.0.1:[0-9]+)"', page.decode())[1]
        check_relays.check(relay)
        site = build.build(relays=[relay])
        assert page == site["index.html"]
        script = next(name for name in site if name.endswith("start.js"))
        assert fetch(url + script).headers.get_content_type() == "text/javascript"
        with pytest.raises(HTTPError, match="404"):
            fetch(url + "pyproject.toml")

        port = url.rstrip("/").rpartition(":")[2]
        again = [sys.executable, "-m", "connect4", "serve", "--no-open", "--port", port]
        refused = subprocess.run(again, capture_output=True, text=True)
        assert (refused.returncode, f"port {port} cannot be used" in refused.stderr) == (1, True)


@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="it stands in for Windows")
def test_a_taken_port_is_noticed_even_where_binding_to_it_succeeds(monkeypatch):
    monkeypatch.setattr(Server, "allow_reuse_port", True)
    with Server({}, 0) as first, pytest.raises(OSError, match="another program"):
        Server({}, first.server_port)


@pytest.mark.parametrize("script", ["serve.py", "check.py"])
def test_a_missing_node_is_named(script, tmp_path):
    without = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run([sys.executable, ROOT / script], env=without, capture_output=True)
    assert done.returncode == 1
    assert b"Node 20 or newer is needed" in done.stderr


@pytest.mark.skipif(not shutil.which("sh"), reason="the stand-in for Node is a shell script")
def test_an_old_node_is_named(tmp_path, monkeypatch):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match="Node 20 or newer is needed, but this is Node v18"):
        node.run_python("", tmp_path)


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


def test_the_python_lock_file_names_no_registry():
    assert "://" not in (ROOT / "requirements.lock").read_text()
