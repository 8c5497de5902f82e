"""The worker, and the solver that it loads."""

import pytest
from playwright.sync_api import expect

from benchmarks.worker import ProbeWorker
from connect4.engine.kernel import search
from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.players.registry import PERFECT
from connect4.rules import notation
from tests.browser.marks import optimising

LATE_GAMES = ["4554554444552213", "43443343344666377667", "5444344333456655225311"]
NOTE_GREETING = """Worker = class extends Worker {
    constructor(...given) {
        super(...given).addEventListener("message", () => (window.isGreeted = true));
    }
}"""
# The solver is the one module that is given no imports.
REFUSE_THE_SOLVER = """() => {
    const plain = WebAssembly.instantiate;
    WebAssembly.instantiate = (bytes, imports) =>
        imports ? plain(bytes, imports) : Promise.reject(RangeError("Out of memory"));
}"""


@pytest.mark.parametrize("death", ["self.close()", "setTimeout(() => { throw Error('died') })"])
def test_a_worker_that_dies_is_restarted_and_the_game_goes_on(visitor, death):
    visitor.expected = ["died"]
    visitor.open().start("Hard").type_moves("4").hears_reply()
    [worker] = visitor.page.workers
    worker.evaluate(f"void (onmessage = () => {death})")
    visitor.type_moves("1").hears("Your turn")
    assert len(visitor.saved_moves()) == 4
    assert worker not in visitor.page.workers


def test_a_worker_that_started_before_the_page_and_falls_silent_is_restarted(visitor, host):
    page_runtime = host.hold("core.js")
    visitor.page.add_init_script(NOTE_GREETING)
    visitor.open(wait=False).page.wait_for_function("() => window.isGreeted")
    [worker] = visitor.page.workers
    worker.evaluate("void (onmessage = () => {})")
    page_runtime.set()
    visitor.ready().start("Hard").type_moves("4").hears_reply()
    assert worker not in visitor.page.workers


def test_a_worker_that_cannot_start_offers_retry(visitor, host):
    visitor.expected = ["404"]
    host.missing.add("worker.js")
    visitor.open().start("Easy").type_moves("4").sees("The AI could not be downloaded")
    host.missing.clear()
    visitor.press("Retry").hears("Your turn")


def test_perfect_waits_for_the_book_with_progress(visitor, host):
    book = host.hold("book.bin")
    visitor.open().press("New game").sees("The first player can still beat Perfect")
    visitor.level("Perfect").click()
    visitor.type_moves("4").sees("Fetching the opening book")
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    book.set()
    visitor.hears("Your turn")


@pytest.mark.parametrize(
    ("fault", "name", "message"),
    [
        ("missing", "book.bin", "The opening book could not be downloaded: the server answered"),
        ("cut_off", "book.bin", "The opening book could not be downloaded: check your connection"),
        ("missing", "solver.wasm", "The solver could not be downloaded"),
    ],
)
def test_without_the_solver_perfect_says_why_and_expert_plays(visitor, host, fault, name, message):
    visitor.expected = ["404", "ERR_CONTENT_LENGTH_MISMATCH"]
    getattr(host, fault).add(name)
    visitor.open().start("Expert").type_moves("4").hears_reply()
    visitor.start("Perfect").type_moves("4").sees(message)
    getattr(host, fault).clear()
    visitor.press("Retry").hears("Your turn")


def test_without_the_solver_the_opponents_that_need_none_are_offered(visitor, host):
    visitor.expected = ["404"]
    host.missing.add("book.bin")
    visitor.open().start("Owl").type_moves("4").press("Other opponents").sees("can play without it")
    for name in "Perfect", "Cat":
        expect(visitor.level(name)).to_be_hidden()
    visitor.level("Turtle").click()
    visitor.type_moves("4").hears("Turtle played")


def test_without_memory_for_the_solver_perfect_says_so(visitor, host):
    book = host.hold("book.bin")
    visitor.resume("4", PERFECT).sees("Fetching the opening book")
    visitor.page.workers[0].evaluate(REFUSE_THE_SOLVER)
    book.set()
    visitor.sees("There is not enough memory for the solver")


@optimising
def test_the_kernel_gives_the_same_scores_and_node_counts_wherever_it_runs(browser, host):
    def measure(solver):
        for moves in LATE_GAMES:
            solver.reset()
            yield [run_to_end(solver.score(notation.from_digits(moves).position)), solver.nodes]

    in_browser = ProbeWorker(browser, host).call("solve", LATE_GAMES)
    counts = [[score, nodes] for score, nodes, _ in in_browser]
    assert counts == list(measure(native_solver(book=False))) == list(measure(Solver(search)))
    assert sum(nodes for _, nodes in counts) > 1000
