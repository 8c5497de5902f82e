"""Checks of whatever a page is showing."""

from connect4.site import node

CONTROLS = "a, button, input, select, textarea, summary"
# A link within a sentence is exempt, and a checkbox or radio button may lean on its label.
SMALL_TARGETS = f"""() => [...document.querySelectorAll("{CONTROLS}")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== "inline")
    .filter((each) => [each, ...(each.labels ?? [])]
        .every((part) => part.getBoundingClientRect().height < 43.5))
    .map((each) => each.outerHTML)"""
# Every rule runs. `resultTypes` only spares axe from describing each element that passes.
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)"""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
FOCUS_SHOWS = """() => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    return focused !== document.body && focused.checkVisibility() && style.outlineStyle !== "none";
}"""


def load_axe(page):
    if not page.evaluate("'axe' in window"):
        axe = node.modules(for_development=True) / "axe-core" / "axe.min.js"
        page.evaluate(axe.read_text("utf-8"))


def assert_accessible(page, where):
    load_axe(page)
    faults = page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS)
    assert not faults, f"{where}: {faults}"
    assert page.evaluate(OVERFLOW) <= 0, f"{where}: it is wider than the window"
