"""Runs the functions of `probes.py` in a Chromium worker, on the site's own runtime and code."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from connect4.site.locations import Files
from tools.host import Host

_WORKER = """
import { load } from "./%(files)s";
import { loadRuntime, setPackage } from "./%(python)s";
const probes = loadRuntime(load).then(async ({ loadPyodide }) => {
    const python = await loadPyodide();
    setPackage(python, { code: await load("app.zip") });
    python.FS.writeFile("probes.py", await (await fetch("probes.py")).text());
    await python.pyimport("probes").prepare(load);
    return python.pyimport("probes");
});
onmessage = ({ data }) => probes.then((all) => postMessage(all.call(data))).catch(reportError);
"""
_CALL = """(request) => new Promise((resolve, reject) => {
    window.worker ??= new Worker("probe-worker.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(Error(message));
    worker.postMessage(request);
})"""


class ProbeWorker:
    def __init__(self, browser: Browser, host: Host) -> None:
        paths = {name: path_of(host.files, f"{name}.js") for name in ("files", "python")}
        host.files = {
            **host.files,
            "probe-worker.html": b"<!doctype html><link rel=icon href=data:,>",
            "probe-worker.js": (_WORKER % paths).encode(),
            "probes.py": Path(__file__).with_name("probes.py").read_bytes(),
        }
        self.page = browser.new_page()
        self.page.goto(host.url + "probe-worker.html")

    def call(self, probe: str, games: list[str]) -> list[Any]:
        """The probe's result for each game."""
        results: list[Any] = json.loads(self.page.evaluate(_CALL, json.dumps([probe, games])))
        return results


def path_of(site: Files, name: str) -> str:
    return next(path for path in site if path.removesuffix(".xz").endswith(f"/{name}"))
