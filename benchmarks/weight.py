"""What the page costs in download, frame time and memory.

python -m benchmarks.weight [frames]
"""

import re
import sys
from collections import Counter
from itertools import cycle
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, expect

from benchmarks import visit
from benchmarks.report import figure
from benchmarks.worker import path_of
from connect4.site import build
from tools import chromium
from tools.host import Host

FRAME = 1000 / 60  # milliseconds
TIME_FRAMES = """
    window.frameTimes = [];
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ask((now) => {
        const start = performance.now();
        draw(now);
        frameTimes.push(performance.now() - start);
    });
"""
NOTE_MEMORIES = """
    globalThis.memories = new Set();
    for (const name of ["instantiate", "instantiateStreaming"]) {
        const plain = WebAssembly[name];
        WebAssembly[name] = async (source, imports) => {
            const made = await plain(source, imports), { exports } = made.instance ?? made;
            for (const each of [...Object.values(exports), imports?.env?.memory])
                if (each instanceof WebAssembly.Memory) memories.add(each);
            return made;
        };
    }
"""
WASM_BYTES = "[...memories].reduce((sum, memory) => sum + memory.buffer.byteLength, 0)"
# A second script shares the page's interpreter.
PYTHON_OBJECTS = """() => new Promise((resolve) => {
    window.counted = resolve;
    const textContent = "import gc, js; gc.collect(); js.counted(len(gc.get_objects()))";
    const script = Object.assign(document.createElement("script"), { type: "py", textContent });
    document.body.append(script);
})"""


def download(browser: Browser, host: Host) -> None:
    host.sent.clear()
    page = browser.new_page()
    visit.open_site(page, host.url)
    visit.start_game(page, "Perfect")
    page.keyboard.press("4")
    expect(page.get_by_role("status")).to_contain_text("Perfect played", timeout=visit.TIMEOUT)
    most = max(Counter(name for name, _ in host.sent).values())
    figure("The whole site, with the book", f"{sum(size for _, size in host.sent) / 1e6:.2f} MB")
    figure("Most fetches of one file", str(most), "1", most == 1)
    page.close()


def frame_times(browser: Browser, host: Host) -> list[float]:
    """Return the milliseconds that Python spends on each frame of a game, with the CPU at 1/4."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=3)
    page.add_init_script(TIME_FRAMES)
    visit.open_site(page, host.url)
    visit.start_game(page, "Two players")
    page.wait_for_timeout(3000)  # for the worker to finish starting
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("frameTimes = []")
    page.keyboard.type("572211377324167123331361722547645456544566", delay=900)
    times: list[float] = page.evaluate("frameTimes")
    page.close()
    return times


def frames(browser: Browser, host: Host) -> None:
    rounds = [frame_times(browser, host) for _ in range(3)]
    slow = median(quantiles(times, n=20)[-1] for times in rounds) / FRAME
    figure("Python's share of a frame, at the 95th percentile", f"{slow:.2f}", "1", slow <= 1)


def memory(browser: Browser, host: Host) -> None:
    worker = path_of(host.files, "worker.js")
    host.files = {**host.files, worker: NOTE_MEMORIES.encode() + host.files[worker]}
    page = browser.new_page(service_workers="block")
    page.add_init_script(NOTE_MEMORIES)
    page.goto(host.url)
    page.wait_for_selector("html[data-python=ready]")
    visit.start_game(page, "Easy")
    readings = []
    for number in range(1, 101):
        _play_out(page)
        if number in (5, 100):
            readings.append(_memory_in_use(page))
        page.get_by_role("button", name="Play again").click()
    for name, early in readings[0].items():
        late = readings[1][name]
        name = f"{name}, 100 games against 5 ({late:,.0f} against {early:,.0f})"
        figure(name, f"{late / early:.2f}", "1.1", late / early <= 1.1)


def _play_out(page: Page) -> None:
    status = page.get_by_role("status")
    for column in cycle("".join(digit * 6 for digit in "4352617")):
        expect(status).to_contain_text(re.compile("Your turn|win|draw"), timeout=visit.TIMEOUT)
        if "Your turn" not in status.inner_text():
            return
        page.keyboard.press(column)


def _memory_in_use(page: Page) -> dict[str, float]:
    objects = page.evaluate(PYTHON_OBJECTS)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    wasm = page.evaluate(WASM_BYTES) + page.workers[0].evaluate(WASM_BYTES)
    return {"Memory in KB": (heap + wasm) / 1e3, "Python objects": objects}


def main() -> None:
    with Host(build.build(), compress=True) as host, chromium.launch() as browser:
        frames(browser, host)
        if "frames" not in sys.argv:
            download(browser, host)
            memory(browser, host)  # last, as it changes a file, which the service worker refuses


if __name__ == "__main__":
    main()
