"""Every screen at 320 px in every language, and in one that is made up to show what escapes.

With SCREENS=FOLDER, each screen's words and picture are saved there, for reading a translation.
"""

import os
import re
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from connect4.site import build, catalogues
from connect4.site.templates import READING_PAGES
from tests import made_up_language
from tests.browser.foreigner import Foreigner
from tests.browser.online.steps import follow
from tests.browser.rest import at_rest
from tests.browser.tour import tour

NARROW = {"width": 320, "height": 640}
# What no catalogue translates.
NOT_MESSAGES = re.compile(
    r"Connect Four|^Bot workshop|Safari|Chrome|Firefox|\bmoves\b"  # names, and a table's heading
    r"|\b(Ann|Ben|Too far)\b"  # what the tour types
    r"|(http|ws)s?://\S+|\d\.\s\w+\.?\s\d{4}"  # links and dates
)
# All that can be seen or heard, but for what is marked as being in another language.
WORDS = """() => {
    const found = [document.title], page = document.documentElement;
    const root = document.querySelector("dialog[open]") ?? document.body;
    for (const element of root.querySelectorAll("*")) {
        const shown = element.closest("select") ?? element;
        const isOwn = element.closest("[lang], [translate=no]") === page;
        if (!isOwn || !shown.checkVisibility()) continue;
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"])
            found.push(element.getAttribute(name));
        for (const node of element.childNodes)
            if (node.nodeType === Node.TEXT_NODE) found.push(node.data.trim());
    }
    return found.filter(Boolean);
}"""
# Text that reaches past the window, or past a box that it should be inside. What is only spoken,
# is cut short with an ellipsis or can be scrolled to does not count.
OVERFLOWING = """() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["(the page)"] : [];
    const root = document.querySelector("dialog[open]") ?? document.body;
    if (root.scrollWidth > root.clientWidth + 1) found.push("(the dialog)");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const node = texts.currentNode;
        if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        for (let box = node.parentElement; box && text.width; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (["inline", "contents"].includes(style.display)) continue;
            const isCutShort = style.textOverflow === "ellipsis" || style.overflowX === "auto";
            if (edge.width <= 1 || isCutShort) break;
            const isTooTall = box.matches("button, a, i") && text.bottom > edge.bottom + 2;
            if (text.left < edge.left - 1 || text.right > edge.right + 1 || isTooTall) {
                found.push(node.data.trim());
                break;
            }
            if (box === root || style.position === "absolute") break;
        }
    }
    return found;
}"""


def online_tour(ann, ben):
    """Yield each screen of a live game and of a move to another device, with who is at it."""
    ann.go("#invite")
    ann.field("Your name").fill("Ann")
    ann.press("Play online")
    link = ann.field("Link to this game").input_value()
    yield ann, "waiting for a friend"
    follow(ben, link)
    yield ben, "invited"
    ben.press("Join")
    for count, column in enumerate("1212121"):
        mover = ben if count % 2 else ann
        expect(mover.page.locator("#board button.live").first).to_be_attached()
        yield mover, f"live, move {count + 1}"
        mover.type_moves(column)
        if count == 2:
            ann.press("Take back")
            yield ben, "asked for a move back"
            ben.press("Refuse")
            ann.press("React")
            yield ann, "reactions"
            ann.press("Oops")
    yield ann, "won live"
    yield ben, "lost live"
    ann.go("#transfer")
    yield ann, "transfer"
    ann.press("Show a code")
    link = ann.field("Link for the other device").input_value()
    yield ann, "transfer code"
    follow(ben, link).press("Connect")
    ann.page.locator("#check-number").wait_for()
    yield ann, "transfer number"
    for device in ann, ben:
        device.press("Confirm")
    expect(ben.page.locator("#transfer-screen .import-box > p")).not_to_be_empty()
    yield ben, "transfer done"
    ben.press("Settings").press("Storage")
    yield ben, "storage"


def pages(visitor, code):
    for name in READING_PAGES:
        visitor.open(f"pages/{code}/{name}", wait=False)
        yield visitor, name


def every_screen(person, code, catalogue):
    ann, ben = (Foreigner(person(locale=code, viewport=NARROW), catalogue) for _ in range(2))
    offline = ((ann, name) for name in tour(ann, ann.press))
    for visitor, name in chain(offline, online_tour(ann, ben)):
        at_rest(visitor)
        yield visitor, name
    yield from pages(ann, code)


def save(visitor, name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "words.txt").open("a", encoding="utf-8") as file:
        print(f"## {name}", " | ".join(dict.fromkeys(visitor.page.evaluate(WORDS))), file=file)
    visitor.page.screenshot(path=folder / f"{name}.png")


def faults_of(screens, code, is_made_up=False):
    faults = {}
    for visitor, name in screens:
        assert visitor.page.locator("html").get_attribute("lang") == code
        for text in visitor.page.evaluate(OVERFLOWING):
            faults.setdefault(f"overflows: {text}", name)
        for text in visitor.page.evaluate(WORDS) if is_made_up else ():
            if re.search("[A-Za-z]{2}", NOT_MESSAGES.sub("", text)):
                faults.setdefault(f"escaped: {text}", name)
        if folder := os.environ.get("SCREENS"):
            save(visitor, name, Path(folder, "made-up" if is_made_up else code))
    return "\n".join(f"{name} {fault}" for fault, name in faults.items())


def test_in_a_longer_language_no_text_escapes_or_overflows(person, host, relays):
    code, catalogue = made_up_language.CODE, made_up_language.catalogue()
    host.files = build.build(relays=[each.url for each in relays], translations={code: catalogue})
    faults = faults_of(every_screen(person, code, catalogue), code, is_made_up=True)
    assert not faults, faults


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_no_text_overflows(person, code):
    faults = faults_of(every_screen(person, code, catalogues.read(code)), code)
    assert not faults, faults


def test_two_friends_each_see_their_own_language(person):
    ann = person().open("#invite").press("Play online")
    link = ann.page.get_by_role("textbox", name="Link to this game").input_value()
    ben = follow(Foreigner(person(locale="de-DE"), catalogues.read("de")), link).press("Join")
    ann.hears("Your move").type_moves("4")
    expect(ben.status).to_contain_text("Spalte 4")
    ben.type_moves("5")
    ann.hears("played column 5")
