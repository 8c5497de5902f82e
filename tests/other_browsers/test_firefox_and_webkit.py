"""The game in Firefox and WebKit."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from connect4.coach import puzzles
from connect4.site import build
from connect4.ui.routes import sent_links
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.player import Player
from tests.support import RED_WINS, Device, Memory, shared_of
from tools.faulty_relay import FaultyRelay
from tools.host import Host

pytestmark = pytest.mark.other_browsers

# Neither driver gives the console's log, so the page keeps one, across reloads.
LISTENER = """
const note = (what) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`);
console.error = note;
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`blocked ${event.blockedURI}`));
"""


@pytest.fixture(scope="module")
def listening_site(edited_site):
    return edited_site("static/start.js", lambda script: LISTENER + script)


@pytest.fixture(params=[webkit, firefox])
def player(request):
    with request.param() as driver:
        driver.set_window_size(1100, 850)
        yield Player(driver)


EDITOR = "return document.querySelector('code-editor')"
SET_CODE = """const editor = document.querySelector("code-editor");
    editor.showBot("typed", arguments[0]);
    editor.dispatchEvent(new Event("input", { bubbles: true }));"""


def test_an_early_disc_then_a_lesson_a_puzzle_and_a_friend(player, listening_site):
    with Host(listening_site) as host:
        runtime = host.hold("pyodide.asm.wasm")
        player.driver.get(host.url)
        player.start("Your match")
        player.tap(2)
        player.hears("is on the way")
        runtime.set()
        player.hears("Your turn")
        assert str(player.saved_game())[:-1] == "2"

        player.driver.back()
        player.shown("//a[contains(., 'Win and block')]").click()
        player.hears("Exercise 1 of")
        player.tap(2)
        player.hears("Right!")

        puzzle = next(e for e in puzzles.collection().values() if e.theme == "missed-block")
        player.driver.get(f"{host.url}#puzzle={puzzle.moves}")
        player.hears("saves you")
        player.tap(puzzle.line)
        player.hears("Solved")

        player.driver.get(host.url + sent_links.link_to(shared_of("44")).url)
        player.hears("Your move")
        player.tap(5)
        player.reload()
        player.hears("Now send your move")
        player.press("QR code")
        player.shown("//dialog[@open]//*[@role='img']")
        assert not player.driver.execute_script("return sessionStorage.errors")


def test_games_survive_a_reload_and_go_on_offline(player, listening_site):
    with Host(listening_site) as host:
        host.max_age = 0  # so that only the service worker can answer offline
        player.driver.get(host.url)
        player.shown("//*[text()='Ready for offline use.']")
        player.start("Expert")
        before = player.play(turns=2)
        player.reload()
        game = player.play()
        assert game.upto(len(before.moves)) == before
        assert game.outcome

        player.start("Perfect")
        before = player.play(turns=2)

    player.reload()
    game = player.play()
    assert game.upto(len(before.moves)) == before
    assert game.outcome.winner == "yellow"
    player.press("Review")
    player.shown("//p[starts-with(., 'Accuracy counts')]")
    player.press("Your games")
    player.press("You", within="//nav")
    player.shown("//tr[th='Perfect']/td[4][text()='1']")
    player.driver.back()
    player.press("Delete all games")
    player.press("Delete all", within="//dialog[@open]")
    player.shown("//p[starts-with(., 'None yet')]")
    player.driver.get(host.url + "?pos=4455#at=2")
    player.hears("Red wins in")
    player.tap(1)
    player.press("Share")
    player.press("Picture")
    player.shown("//a[.='Save picture']")
    player.driver.back()
    player.wait(lambda driver: not driver.find_elements(By.XPATH, "//dialog[@open]"), "no dialog")
    player.hears("Variation")
    player.driver.get(host.url + "#show=6341754431345633544&line=5&at=1")
    player.hears("Now Yellow can wait")
    player.driver.get(host.url + "#workshop=blocking&bot=red")
    player.wait(lambda driver: driver.execute_script(EDITOR + "?.value"), "the editor")
    player.press("Run")
    player.hears("Your bot played")
    for body, message in [
        ("while True: pass", "ran past"),
        ("[0] * 10**8", "MB of memory"),
        ("import functools; functools.cache(move)(game)", "RecursionError"),
    ]:
        player.driver.execute_script(SET_CODE, f"def move(game):\n    {body}")
        player.press("Run")
        player.shown(f"//p[contains(., '{message}')]")
        player.shown("//button[.='Go to line 2']")
    player.driver.get(host.url + "pages/how-the-ai-works.html?pos=4&depth=6")
    player.shown("//*[contains(text(), '137,256')]")
    assert not player.driver.execute_script("return sessionStorage.errors")


def test_a_language_chosen_in_settings_holds_offline(player, listening_site):
    with Host(listening_site) as host:
        host.max_age = 0
        player.driver.get(host.url)
        player.shown("//*[text()='Ready for offline use.']")
        player.shown("//button[@aria-label='Settings']").click()
        Select(player.shown("//select[@id='language']")).select_by_value("de")
        player.shown("/html[@lang='de']//*[text()='Auch offline spielbar.']")

    player.reload()
    player.press("Neue Partie")
    player.press("Küken", within="//dialog[@open]")
    player.shown("//button[@aria-label='Spalte 4, leer']").click()
    player.hears("Küken hat Spalte")
    player.driver.get(host.url + "pages/rules.html")
    player.shown("/html[@lang='de']//h1[contains(., 'Regeln')]")
    assert not player.driver.execute_script("return sessionStorage.errors")


def test_a_whole_game_between_firefox_and_webkit(copy_sources):
    with FaultyRelay() as relay, firefox() as first, webkit() as second:
        source = copy_sources()
        (source / "static/start.js").write_text(LISTENER + (source / "static/start.js").read_text())
        with Host(build.build(source, relays=[relay.url])) as host:
            red, yellow = Player(first), Player(second)
            first.get(host.url + "#invite")
            red.press("Play online")
            second.get(red.shown("//*[@aria-label='Link to this game']").get_property("value"))
            yellow.press("Join")
            for count, digit in enumerate(RED_WINS):
                mover = yellow if count % 2 else red
                mover.hears("Your move")
                mover.column(digit).send_keys(digit)
                (red if count % 2 else yellow).hears(f"played column {digit}")
            yellow.hears("wins")
            red.shown("//p[contains(., 'has seen the result')]")
            for driver in first, second:
                items = driver.execute_script("return {...localStorage}")
                assert [str(g.game) for g in Device(Memory(items)).friends.all()] == [RED_WINS]
                assert not driver.execute_script("return sessionStorage.errors")
