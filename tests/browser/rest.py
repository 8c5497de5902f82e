"""Waits until a page has nothing more to show, without knowing its words."""

from tests.browser.visitor import TIMEOUT

# What a person sees, once nothing is being worked out and nothing has changed for a while.
AT_REST = """async ([quiet, timeout]) => {
    const look = () => JSON.stringify([
        location.href,
        document.title,
        [...document.querySelectorAll("main")].find((main) => main.checkVisibility()).innerText,
        [...document.querySelectorAll("#board button")]
            .filter((button) => button.checkVisibility()).map((button) => button.ariaLabel),
    ]);
    const isBusy = () => [...document.querySelectorAll(".status.busy, progress:not([aria-hidden])")]
        .filter((part) => part.position !== 1) // a full bar
        .some((part) => part.checkVisibility({ visibilityProperty: true }))
        || /(, |\\\\n)…/.test(look()) // a column's score, or a move's verdict, is still to come
        || !hasWholePackage();
    const end = performance.now() + timeout;
    for (let last, since = 0; ; await new Promise((go) => setTimeout(go, 50))) {
        if (performance.now() > end) throw Error(`The page does not come to rest: ${look()}`);
        if (look() !== last || isBusy()) [last, since] = [look(), performance.now()];
        else if (performance.now() - since > quiet) return JSON.parse(last);
    }
}"""


def at_rest(visitor, quiet=150):
    return visitor.page.evaluate(AT_REST, [quiet, TIMEOUT])
