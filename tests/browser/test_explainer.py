"""How the AI works: each chapter is driven as a person would, and checked against the engine."""

import re
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from connect4 import english
from connect4.engine.evaluation import Weights, evaluate
from connect4.engine.pausable import run_to_end
from connect4.engine.search import Options, Search, best_columns
from connect4.features.explainer.experiments.drop import FLOOR, START
from connect4.features.explainer.experiments.ordering import ORDERS
from connect4.players.registry import HARD
from connect4.rules import Colour
from connect4.site import excerpts
from connect4.ui.board.drop import STEP, Drop
from tests.browser.accessibility import FOCUS_SHOWS, assert_accessible
from tests.browser.marks import optimising
from tests.browser.visitor import PHONE
from tests.support import position, prospect

pytestmark = pytest.mark.animated

PAGE = "pages/how-the-ai-works.html"

# Notes each count that is shown, and presses a control as soon as one shows a search under way.
INTERRUPT = """([figure, control]) => {
    window.counts = [];
    new MutationObserver(() => {
        counts.push(Number(figure.textContent.replaceAll(",", "")));
        if (counts.at(-1) > 0) control.click();
    }).observe(figure, { childList: true });
}"""
FRAMES_ASKED_FOR = """async () => {
    const plain = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, plain(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise(plain);
    window.requestAnimationFrame = plain;
    return asked;
}"""


class Chapter:
    """One chapter's experiment."""

    def __init__(self, visitor, name):
        self.root = visitor.page.get_by_role("group", name=f"Try the {name}")

    def control(self, role, name):
        return self.root.get_by_role(role, name=name, exact=True)

    def press(self, name):
        self.control("button", name).click()
        return self

    def column(self, number):
        return self.control("button", re.compile(f"^Column {number}"))

    def move(self, level, number):
        row = self.control("group", f"Level {level}")
        return row.get_by_role("button", name=re.compile(f"^Move {number}"))

    def figure(self, name):
        return self.root.locator(f"dt:text-is('{name}') + dd")

    def says(self, text):
        expect(self.root.get_by_text(text).first).to_be_visible()
        return self


def search(moves, depth, **options):
    """Return the engine's values, best columns and count of positions."""
    run = Search(position(moves), depth, Options(**options))
    values = run_to_end(run.column_values())
    return values, best_columns(run.root, values), run.visited


def number(value):
    return str(value).replace("-", "−")


@optimising
def test_the_search_shows_the_engines_values_counts_and_tree(visitor):
    experiment = Chapter(visitor.open(PAGE), "search")
    experiment.control("radio", "6").check()
    (values, best, pruned), full = search("4", 6), search("4", 6, prune=False)[2]
    experiment.says(f"{pruned:,} positions with pruning, {full:,} without.")
    expect(experiment.figure("Positions visited")).to_have_text(f"{pruned:,}")
    expect(experiment.figure("Pruning saves")).to_have_text(f"{1 - pruned / full:.1%}")
    expect(experiment.figure("Column chosen")).to_have_text(", ".join(str(c + 1) for c in best))
    for each in values:
        worth = ("" if each.exact else "at most ") + number(each.value)
        expect(experiment.column(each.column + 1)).to_have_accessible_name(
            re.compile(f", {worth},")
        )

    for level, column in enumerate("444443", start=1):
        experiment.move(level, column).click()
    experiment.says("After Yellow 4, Red 4, Yellow 4, Red 4, Yellow 4, Red 3")
    experiment.says(
        f"The board scores {number(evaluate(position('4444443'), Colour.YELLOW))} for Yellow"
    )
    expect(experiment.root.get_by_role("img")).to_have_accessible_name(
        re.compile("Column 3, .*: red")
    )

    experiment.control("radio", "3").check()
    experiment.move(1, 2).click()
    experiment.says("Yellow is already sure of 6").move(2, 7).click()
    expect(experiment.move(2, 7)).to_have_accessible_name("Move 7, cut")
    experiment.says("The search never came here")
    experiment.press("Step").says("Yellow is to move, and wants the highest value")
    expect(experiment.move(1, 4)).to_have_accessible_name("Move 4, no value yet")
    experiment.press("Step").press("Finish branch").says("Red takes the lowest value: 6")
    expect(experiment.control("button", "Top, 6 so far")).to_be_visible()
    experiment.press("Back").says("After Yellow 4, Red 7").press("End")
    expect(experiment.control("button", "Top, 6")).to_be_visible()

    experiment.control("switch", "Pruning").uncheck()
    experiment.column(5).click()
    values, _, visited = search("45", 3, prune=False)
    for each in values:
        worth = re.compile(f", {number(each.value)},")
        expect(experiment.column(each.column + 1)).to_have_accessible_name(worth)
    expect(experiment.figure("Positions visited")).to_have_text(str(visited))


@optimising
def test_a_changed_control_cancels_its_search_and_other_chapters_still_finish(visitor):
    experiment, orders = Chapter(visitor.open(PAGE), "search"), Chapter(visitor, "orders")
    experiment.control("switch", "Pruning").uncheck()
    expect(experiment.figure("Positions visited")).to_have_text("400")
    watched = experiment.figure("Positions visited"), experiment.control("radio", "2")
    visitor.page.evaluate(INTERRUPT, [each.element_handle() for each in watched])
    orders.control("radio", "6").check()
    experiment.control("radio", "6").click()
    experiment.says("57 without")
    orders.says(f"{search('4', 6, order=ORDERS['Edges first'])[2]:,}").says("the same value")
    assert 57 < max(visitor.page.evaluate("counts")) < 137_000


def test_the_scoring_the_orders_the_drop_and_the_solver_match_the_engine(visitor, solver):
    experiment, moves = Chapter(visitor.open(PAGE), "scoring"), "44455336"
    windows = experiment.control("group", "The 69 windows: point at one").get_by_role("radio")
    expect(windows).to_have_count(69)
    experiment.control("radio", re.compile("^Across from column 3, row 1")).hover()
    experiment.says("Across from column 3, row 1: 1 red, 3 yellow. Nobody can complete it")
    experiment.says(f"Score for Red {evaluate(position(moves), Colour.RED)}")
    usual, changed = search(moves, 4)[1], search(moves, 4, weights=Weights(centre=0))[1]
    assert usual != changed
    experiment.control("slider", "Centre bonus").fill("0")
    experiment.says(
        f"{english.columns(changed)}. With the usual weights it was {english.columns(usual)}."
    )
    experiment.press("Usual weights").control("radio", "Yellow").check()
    experiment.column(4).click()
    total = evaluate(position(f"{moves}4"), Colour.YELLOW)
    experiment.says(f"Score for Yellow {number(total)}")

    experiment = Chapter(visitor, "orders")
    for example, moves, winner in [
        ("A fight at the edges", "172717", "Edges first"),
        ("An opening", "4", "Centre first"),
    ]:
        experiment.press(example).says(f"{winner} visits the fewest")
        for name, order in ORDERS.items():
            bar = experiment.root.get_by_role("listitem").filter(has_text=name)
            expect(bar).to_contain_text(f" {search(moves, 5, order=order)[2]:,} ")

    experiment = Chapter(visitor, "drop")
    experiment.control("slider", "Gravity").fill("3")
    experiment.control("slider", "Bounce").fill("0.5")
    steps = len(list(Drop(START, 3, 0.5).path())) - 1
    experiment.says(f"rests after {steps * STEP:.2f} s, when a bounce is no slower")
    experiment.press("Usual settings").press("Drop the disc")
    _, end = experiment.root.locator(".curve").get_attribute("d").rsplit("L", 1)
    expect(experiment.root.locator(".marker")).to_have_attribute("transform", f"translate({end})")
    assert float(end.split()[1]) == FLOOR
    assert visitor.page.evaluate(FRAMES_ASKED_FOR) == 0

    experiment = Chapter(visitor, "solver").says("Red wins in 21 moves")
    experiment.column(1).click()
    for column, score in filter(None, solver.column_scores(position("1"))):
        verdict = re.compile(f", {prospect(score, 1)},")
        expect(experiment.column(column + 1)).to_have_accessible_name(verdict)


def test_why_that_move_explains_it_and_leads_back_to_the_game(visitor):
    visitor.resume("4435", HARD).type_moves("4").hears_reply().hears("Your turn")
    moves = visitor.saved_moves()
    visitor.menu("Why that move?").page.wait_for_url(re.compile(PAGE))
    asked = dict(parse_qsl(urlsplit(visitor.page.url).query))
    assert asked == {"pos": "44354", "depth": "4", "played": moves[-1], "back": "game=test"}

    experiment = Chapter(visitor.ready(), "search")
    rivals = [column for column in search("44354", 4)[1] if str(column + 1) != moves[-1]]
    experiment.says(f"Yellow played column {moves[-1]}.").says(
        f"with {english.columns(rivals, 'and')} at"
    )
    expect(experiment.control("radio", "4")).to_be_checked()
    expect(experiment.root).to_be_focused()
    expect(visitor.link("Back to the game")).to_be_in_viewport()
    experiment.column(int(moves[-1]) % 7 + 1).click()  # not the move that was played
    visitor.press("Back to the game").hears("Your turn").shows(moves)


def test_a_bad_link_and_a_missing_book_are_explained_and_stop_nothing_else(visitor, host):
    visitor.expected = ["404"]
    host.missing.add("book.bin")
    visitor.open(f"{PAGE}?pos=44<b>").sees("cannot be opened. Move 3: '<' is not a column")
    solver = Chapter(visitor, "solver").says("The opening book could not be downloaded")
    Chapter(visitor, "search").says("400 without")
    host.missing.clear()
    solver.press("Retry").says("Red wins in 21 moves")
    expect(solver.column(4)).to_be_focused()


def test_the_text_and_the_source_read_without_python(new_visitor):
    visitor = new_visitor(java_script_enabled=False).open(PAGE, wait=False)
    page = visitor.sees("alpha-beta pruning").sees("Red wins by starting in the centre").page
    expect(page.get_by_role("heading", level=2)).to_have_count(5)
    expect(page.get_by_role("cell", name="13")).to_have_count(2)
    expect(page.get_by_role("button")).to_have_count(0)
    quoted = page.get_by_role("group", name="Source of Drop.step")
    assert quoted.inner_text() == excerpts.source("connect4.ui.board.drop", "Drop.step")


def test_it_works_by_keyboard_and_offline_after_one_visit(new_visitor, host):
    visitor = new_visitor(reduced_motion="reduce").open(PAGE)
    page = visitor.page
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.stop()
    experiment = Chapter(visitor.reload(), "search")

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            assert page.evaluate(FOCUS_SHOWS), name

    experiment.column(4).focus()
    keys(*"444444")
    experiment.says("Column 4 is full.")
    keys("ArrowRight", "Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "ArrowLeft", "Tab", "Space")
    experiment.says(f"pruning, {search('44444', 2, prune=False)[2]} without")
    keys("Tab", "Tab", "Enter", "Enter", "Enter")
    experiment.says("After Yellow 4, Red 3")
    keys("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter")
    expect(experiment.move(1, 3)).to_be_focused()
    experiment.says("Red takes the lowest value")

    scoring = Chapter(visitor, "scoring")
    scoring.root.get_by_role("radio", checked=True).first.focus()
    keys("ArrowRight")
    scoring.says(page.locator(":focus").get_attribute("aria-label"))
    Chapter(visitor, "drop").control("button", "Drop the disc").press("Enter")
    assert page.locator(".disc").get_attribute("transform") == f"translate(0 {FLOOR:.1f})"
    Chapter(visitor, "solver").says("Red wins in 21 moves")


@pytest.mark.parametrize(
    "look", [{"viewport": PHONE}, {"color_scheme": "dark"}], ids=["phone", "dark"]
)
def test_it_is_accessible_with_a_tree_of_wins_losses_and_cuts_open(new_visitor, look):
    visitor = new_visitor(service_workers="block", **look).open(f"{PAGE}?pos=4455&depth=5&played=3")
    Chapter(visitor, "solver").says("Red wins in 21 moves")
    Chapter(visitor, "search").move(1, 1).click()
    assert_accessible(visitor.page, look)


def test_a_position_is_still_set_after_back(visitor):
    experiment = Chapter(visitor.open(PAGE), "search")
    experiment.column(1).click()
    visitor.press("Move ordering").press("Rules").sees("Rules").page.go_back()
    expect(experiment.column(1)).to_have_accessible_name(re.compile("from the bottom: yellow"))


def test_the_trees_boxes_do_not_overlap_on_the_narrowest_phone(new_visitor):
    visitor = new_visitor(service_workers="block", viewport={"width": 320, "height": 568})
    experiment = Chapter(visitor.open(PAGE), "search").says("positions with pruning")
    boxes = [
        box.bounding_box() for box in experiment.control("group", "Level 1").locator("button").all()
    ]
    assert len(boxes) == 7
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))


def test_a_reload_keeps_the_depth_that_was_chosen_over_that_of_the_link(visitor):
    Chapter(visitor.open(PAGE + "?pos=4455&depth=2"), "search").control("radio", "6").check()
    expect(Chapter(visitor.reload(), "search").control("radio", "6")).to_be_checked()
