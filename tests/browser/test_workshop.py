"""The workshop's editor, and the limits of a bot's worker."""

import json
import re

import pytest
from playwright.sync_api import expect

import connect4
from connect4.features.workshop.runner import USUAL_MODULES
from connect4.site import workshop
from connect4.storage.bot_grades import BOT_GRADES
from connect4.storage.bots import BOTS
from tests.browser.accessibility import assert_accessible
from tests.browser.marks import optimising
from tests.browser.visitor import PHONE, SIDEWAYS, saved

LEFTMOST = "def move(game):\n    return game.legal_moves[0]\n"


def editor(visitor):
    return visitor.page.get_by_role("textbox", name="Your bot's code")


def write(visitor, code):
    editor(visitor).press("ControlOrMeta+a")
    visitor.page.keyboard.insert_text(code)
    return visitor


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


def choose(visitor, name):
    visitor.page.get_by_label("Bot", exact=True).select_option(label=name)
    return visitor


def more(visitor):
    visitor.page.get_by_text("More", exact=True).click()
    return visitor


def open_file(visitor, name, data):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Open file")
    chooser.value.set_files({"name": name, "mimeType": "text/x-python", "buffer": data})
    return visitor


def stored_code(visitor):
    return [bot.code for bot in visitor.device().saves.all(BOTS)]


def test_the_editor_is_fetched_only_in_the_workshop(visitor, host):
    visitor.open().start("Easy").type_moves("4").hears("Your turn")
    assert not [name for name, _ in host.sent if name.startswith("workshop-")]
    visitor.page.goto(host.url + "pages/how-the-ai-works.html")
    visitor.press("a whole minimax bot").ready()
    expect(editor(visitor)).to_contain_text("Minimax with alpha-beta")


def test_a_bot_is_typed_saved_played_and_downloaded(visitor, tmp_path):
    page = visitor.open("#workshop").page
    editor(visitor).press("ControlOrMeta+a")
    page.keyboard.type("def move(game):\nprint('<b>é', game)\nreturn 6")
    code = "def move(game):\n    print('<b>é', game)\n    return 6"
    assert stored_code(visitor) == [code]
    page.keyboard.press("ControlOrMeta+Enter")
    visitor.hears("Your turn").type_moves("4").shows("47")
    expect(region(visitor, "Output")).to_have_text("<b>é 4")

    visitor.reload().shows("47").hears("Stopped")
    expect(editor(visitor)).to_contain_text("return 6")
    editor(visitor).press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_text("How to write a bot")).to_be_focused()
    with page.expect_download() as download:
        more(visitor).press("Download")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert (path.name, path.read_text("utf-8")) == ("my_random_bot.py", code)
    assert connect4.match(path, "easy", games=1, seed=1).games[0].moves[2] == 6

    assert [bot["code"] for bot in json.loads(visitor.press("Settings").export())["bots"]] == [code]
    visitor.press("Done").press("Delete").press("Delete").sees("This is an example")
    assert stored_code(visitor) == []


def test_undo_outlasts_a_look_at_another_bot_and_a_second_tab_follows_the_code(visitor):
    write(visitor.open("#workshop"), "# one")
    for name in "4. Minimax", "My random bot":
        choose(visitor, name)
    editor(visitor).press("ControlOrMeta+z")
    expect(editor(visitor)).to_contain_text("random.choice")
    other = visitor.new_tab().open("#workshop")
    write(other, "# two")
    expect(editor(visitor)).to_have_text("# two")
    assert stored_code(visitor) == ["# two"]


def test_undo_never_brings_in_the_code_of_another_bot(visitor):
    more(write(visitor.open("#workshop"), "# one")).press("Duplicate")
    write(write(visitor, "# two"), "# one")  # as if the first were pasted into the second
    editor(choose(visitor, "My random bot")).press("ControlOrMeta+z")
    expect(editor(visitor)).to_contain_text("random.choice")
    editor(choose(visitor, "1. Random")).press("ControlOrMeta+y")
    editor(choose(visitor, "My random bot 2")).press("ControlOrMeta+z")
    expect(editor(visitor)).to_have_text("# two")
    assert len(stored_code(visitor)) == 2


def test_a_file_is_opened_and_renamed_and_its_fault_in_a_game_leads_to_its_line(new_visitor):
    visitor = new_visitor(service_workers="block", viewport=PHONE)
    page = more(write(visitor.open("#workshop&mode=watch"), LEFTMOST)).page
    open_file(visitor, "photo.py", b"\x89PNG\r\n\0").sees("photo.py was not opened. It is not text")
    code = "def move(game):\r\n    return game.legal_moves[0] + len(game.moves) + game.grid[9]\r\n"
    open_file(visitor, "old_bot.py", code.encode("utf-16"))
    expect(editor(visitor)).to_contain_text("game.grid[9]")
    visitor.press("Rename").page.keyboard.type("my random bot\n")
    visitor.sees("Another of your bots has that name.")
    assert_accessible(page, "renaming a bot")
    page.get_by_role("textbox", name="Name").fill("<b>Bee")
    choose(visitor.press("Save"), "My random bot")
    page.get_by_label("Its opponent").select_option(label="<b>Bee")
    visitor.press("Run").sees("<b>Bee failed at line 2. IndexError: tuple index out of range")
    expect(region(visitor, "Traceback")).to_have_css("white-space", "pre")
    visitor.press("Go to line 2 of <b>Bee")
    expect(editor(visitor)).to_contain_text("game.grid[9]")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_game_against_a_bot_fits_a_phone(new_visitor, size):
    visitor = new_visitor(service_workers="block", viewport=size).open("#workshop")
    visitor.press("Run").hears("Your turn")
    for part in visitor.status, visitor.column(1), visitor.button("Stop"):
        expect(part).to_be_in_viewport(ratio=1)
    expect(visitor.press("Stop").button("Run")).to_be_focused()


RUNAWAYS = [
    ("while True: pass", "ran past its 5 s for a move", True),
    ("while True: print('x' * 99)", "printed over 100,000 characters", True),
    ("while True: kept.append([0] * 99)", "more than 256 MB", True),
    ("bytearray(10**9)", "more than 256 MB", True),
    ("while True: a = a + a", "more than 256 MB", True),
    ("kept.extend(itertools.permutations(range(12)))", "more than 256 MB", True),
    ("try: kept.append(bytes(10**9))\n    except: return 3", "more than 256 MB", True),
    ("move(game)", "RecursionError", True),
    ("functools.cache(move)(game)", "RecursionError", True),
    ("sys.setrecursionlimit(10**6); sorted([game], key=move)", "RecursionError", True),
    ("import numpy", "The workshop has no module numpy", True),
    ("input()", "EOFError", True),
    ("import js; js.caches", "AttributeError", True),
    ("import time; time.sleep(1000)", "ran past its 5 s for a move", True),
    ("sum(range(10**15))", "did not answer in time", False),
]


@optimising
def test_a_runaway_bot_is_stopped_and_harms_nothing(new_visitor):
    visitor = new_visitor(service_workers="block", viewport=PHONE)
    before = visitor.store(**saved("4455")).stored()
    visitor.open("#workshop&mode=watch&bot=red")
    for body, message, has_line in RUNAWAYS:
        code = f"import functools, itertools, sys; kept = []\ndef move(game, a='x'):\n    {body}"
        write(visitor, code).press("Run").sees(message)
        if has_line:
            expect(region(visitor, "Traceback")).to_contain_text(body[:4])
            expect(region(visitor, "Traceback")).not_to_contain_text(re.compile("connect4|yodide"))
            visitor.sees("Go to line 3")
    write(visitor, "print('out')\nwhile 1 // 0: pass").press("Run").sees("ZeroDivisionError")
    assert_accessible(visitor.page, "a fault")
    visitor.press("Go to line 2")
    expect(editor(visitor)).to_be_focused()

    write(visitor, "def move(game):\n    while True: pass").press("Run").hears("is thinking")
    visitor.press("Stop").hears("Stopped")
    modules = [*USUAL_MODULES, *workshop.LIBRARY, "connect4", "copy", "dataclasses", "heapq"]
    checks = "print(statistics.stdev([1, 3, 5]), connect4.solve('32164625', book=False))"
    annotated = LEFTMOST.replace("(game)", "(game: Game)")  # Python 3.14 needs no import for that
    write(visitor, f"import {', '.join(modules)}\n{checks}\n{annotated}").press("Run")
    expect(region(visitor, "Output")).to_have_text("2.0 11")
    visitor.hears("wins")
    assert visitor.stored().items() >= before.items()


def test_the_fifth_example_plays_by_rollouts_that_are_those_of_the_library(visitor):
    visitor.open("#workshop")
    choose(visitor, "5. Monte Carlo")
    expect(editor(visitor)).to_contain_text("Monte Carlo tree search")
    visitor.press("Run").hears("Your turn").type_moves("1").hears(
        re.compile("played column .* Your turn")
    )
    visitor.press("Stop").hears("Stopped")
    # Interpreted, so many games would overrun the bot's time.
    write(visitor, f"import connect4\nprint(connect4.rollouts('44', 500_000, 1))\n{LEFTMOST}")
    visitor.press("Run")
    expect(region(visitor, "Output")).to_have_text(str(connect4.rollouts("44", 500_000, 1)))


@optimising
def test_a_climb_ends_in_a_grade_whose_mistakes_open_on_the_analysis_board(new_visitor):
    visitor = new_visitor(service_workers="block", color_scheme="dark")
    visitor.open("#workshop=blocking&mode=climb").press("Run").hears(
        re.compile(r"Rating \d+ ± \d+")
    )
    rating = visitor.status.text_content()
    assert_accessible(visitor.page, "a grade")
    mistake = visitor.page.get_by_role("link", name=re.compile(r"^Move \d+")).first
    column = re.search(r"played column (\d)", mistake.inner_text())[1]
    mistake.click()
    expect(visitor.page).to_have_url(re.compile(rf"pos=\d*{column}#back="))
    visitor.sees(re.compile("mistake|blunder", re.IGNORECASE))
    address = visitor.page.url.removeprefix(visitor.host.url)
    visitor.press("Back").hears(rating).reload().hears(rating)
    other = visitor.new_tab().open(address).press("Back").hears(rating)
    write(other, LEFTMOST).hears("The code has changed since this grade.")
    more(other).press("Delete").press("Delete").sees("This is an example")
    assert other.device().saves.names(BOT_GRADES) == {"blocking"}
