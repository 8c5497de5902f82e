"""An address shows, and only a press acts: in the real page, with its real history."""

import os
from random import Random

from playwright.sync_api import expect

from connect4.ui.routes import sent_links
from tests.browser.rest import at_rest
from tests.browser.visitor import saved
from tests.support import shared_of

# Each is opened by a link, as a press would. Together they are every screen.
ADDRESSES = (
    *(
        "#game=test",
        "#records",
        "#games",
        "#friends",
        "#learn",
        "#puzzles",
        "#puzzle&set=gentle",
        "#lessons",
        "#invite",
    ),
    *("#lesson=open-three&step=2", "#review=33551666763&you=red", "#show=4455&line=3", "#set-up"),
    *(
        "#escape=4455&line=3",
        "#retry=335",
        "?pos=33",
        "#drill=313",
        "#repertoire",
        "#sprint",
        "#round=4c44h4w4s4c",
        "#workshop",
        "",
    ),
    sent_links.link_to(shared_of("44")).url.removeprefix("./"),
)
# Refuses every write while `window.refusing` is set, as Safari does when they come too often.
REFUSING = """for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...all) => {
        if (window.refusing) throw new DOMException("Too often", "SecurityError");
        write(...all);
    };
}"""
PRESSES = "Hint", "Undo", "Try again", "Next move", "Next step", "Take back", "Keep"


def test_after_any_presses_travelling_stores_nothing_and_gives_back_every_screen(visitor):
    rng, page = Random(os.environ.get("SEED", "1")), visitor.page
    visitor.store(**saved("7777", None)).open()
    for address in rng.sample(ADDRESSES, len(ADDRESSES)):
        visitor.go(address or "#home")
        for _ in range(3):
            at_rest(visitor)
            names = [name for name in PRESSES if visitor.button(name).count()]
            if names and rng.random() < 0.4:
                visitor.button(rng.choice(names)).last.click(force=True)
            else:
                visitor.type_moves(rng.choice("123456"))
        shown, stored = at_rest(visitor, quiet=900), visitor.stored()  # longer than a board's pace
        page.go_back()
        at_rest(visitor)
        page.go_forward()
        assert at_rest(visitor) == shown
        if rng.random() < 0.15:
            assert at_rest(visitor.reload(), quiet=900) == shown
        elif rng.random() < 0.15:
            tab = visitor.new_tab().open(page.url.removeprefix(visitor.host.url))
            assert at_rest(tab, quiet=900) == shown
            tab.page.close()
        assert visitor.stored() == stored


def test_back_neither_brings_back_a_move_nor_marks_it_sent_nor_revives_a_game(visitor):
    visitor.open(sent_links.link_to(shared_of("44")).url).type_moves("5").go("")
    waiting = visitor.page.get_by_role("link", name="Send your move")
    tab = visitor.new_tab().open(waiting.get_attribute("href"))
    tab.hears("Now send your move").page.close()
    waiting.click()
    visitor.press("Take back").shows("44").page.go_back()
    visitor.sees("Your move").page.go_back()
    visitor.hears("Your move").shows("44")

    visitor.go("#games")
    visitor.press("Delete this game").press("Delete")
    expect(visitor.games("Not finished")).to_have_count(0)
    at_rest(visitor)
    visitor.page.go_back()
    assert visitor.sees("not saved on this device").device().friends.all() == []


def test_a_write_to_the_history_that_was_refused_is_made_later(visitor):
    visitor.page.add_init_script(REFUSING)
    visitor.open("?pos=4").page.evaluate("window.refusing = true")
    visitor.type_moves("455").shows("4455")
    assert visitor.page.url.endswith("?pos=4")
    visitor.page.evaluate("window.refusing = false")
    expect(visitor.page).to_have_url(visitor.host.url + "?pos=4455")
