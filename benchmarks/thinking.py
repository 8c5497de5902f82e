"""How long the AI and analysis take in Chromium's worker, against the 2-second cap.

python -m benchmarks.thinking [opponents]
"""

import sys
from statistics import fmean

from benchmarks import games
from benchmarks.report import figure
from benchmarks.worker import ProbeWorker, path_of
from connect4.players.opponent import TIME_CAP
from connect4.players.registry import LADDER, LEVELS
from connect4.rules import Game, notation
from connect4.site import build
from connect4.worker.protocol import Request, encode
from connect4.worker.tasks import ChooseMove, ScoreColumns
from tools import chromium
from tools.host import Host

QUARTER = TIME_CAP / 4
# Interrupts each slow request with a trivial one, and times the answer to that.
CANCEL = """async ([url, files, pairs]) => {
    const worker = new Worker(url, { type: "module" }), waits = [];
    const { load } = await import(`./${files}`);
    worker.postMessage({ archive: { code: await load("app.zip") }, isWhole: true });
    const ask = (request) => new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(Error(message));
        worker.onmessage = ({ data }) => JSON.parse(data).id === JSON.parse(request).id
            && JSON.parse(data).body.type.endsWith(":Done") && resolve(true);
        worker.postMessage(request);
    });
    await ask(pairs.shift()[0]);  // which waits for the solver
    for (const [slow, quick] of pairs) {
        if (await Promise.race([ask(slow), new Promise((go) => setTimeout(go, 60))])) continue;
        const start = performance.now();
        await ask(quick);
        waits.push(performance.now() - start);
    }
    return waits;
}"""


def expert(probes: ProbeWorker) -> None:
    results = probes.call("expert", games.positions(200, range(36), seed=1))
    deep, slowest = sum(depth == 6 for _, depth, _ in results), max(results)[0]
    figure("Expert: positions searched to depth 6", f"{deep} of 200", "all", deep == 200)
    figure("Expert: slowest", f"{slowest:.2f} s", f"{QUARTER} s", slowest < QUARTER)


def perfect(probes: ProbeWorker, positions: list[str]) -> None:
    results = probes.call("perfect", positions)
    quick = fmean(proven and seconds <= QUARTER for seconds, _, proven in results)
    in_time = fmean(proven and seconds <= TIME_CAP for seconds, _, proven in results)
    figure("Perfect: proven in a quarter of the cap", f"{quick:.2%}", "99.8%", quick >= 0.998)
    figure("Perfect: proven within the cap", f"{in_time:.2%}", "all", in_time == 1)
    figure("Perfect: slowest", f"{max(results)[0]:.2f} s")


def opponents(probes: ProbeWorker) -> None:
    """Half the positions have 10 to 16 discs: past the book, where the solver is slowest."""
    positions = games.positions(1000, range(10, 17), seed=2)
    positions += games.positions(1000, range(36), seed=4)
    for opponent in *LEVELS, *LADDER:
        times = [seconds for seconds, _, _ in probes.call(opponent.id, positions)]
        quick = fmean(seconds <= QUARTER for seconds in times)
        name = f"{opponent.name}: in a quarter of the cap (slowest {max(times):.2f} s)"
        figure(
            name, f"{quick:.2%}", "99.8%, and all in it", quick >= 0.998 and max(times) < TIME_CAP
        )


def analysis(probes: ProbeWorker, host: Host, positions: list[str]) -> None:
    times = probes.call("columns", positions)
    share = fmean(seconds <= 2 for seconds in times)
    figure("Seven exact scores within 2 s", f"{share:.2%}", "99.5%", share >= 0.995)
    figure("Seven exact scores: slowest", f"{max(times):.2f} s")

    hardest = sorted(zip(times, positions, strict=True))[-51:]
    pairs = [
        [
            encode(Request(2 * number + 1, ScoreColumns(notation.from_digits(moves)))),
            encode(Request(2 * number + 2, ChooseMove(Game(), "easy", 0))),
        ]
        for number, (_, moves) in enumerate(hardest)
    ]
    scripts = [path_of(host.files, name) for name in ("worker.js", "files.js")]
    waits = probes.page.evaluate(CANCEL, [*scripts, pairs])
    name = f"Cancelling them: slowest of {len(waits)}"
    figure(name, f"{max(waits):.0f} ms", "100 ms", max(waits) <= 100)


def main() -> None:
    with Host(build.build()) as host, chromium.launch() as browser:
        probes = ProbeWorker(browser, host)
        if "opponents" in sys.argv:
            opponents(probes)
            return
        positions = games.positions(2000, range(10, 17), seed=2)
        expert(probes)
        perfect(probes, positions)
        analysis(probes, host, positions)


if __name__ == "__main__":
    main()
