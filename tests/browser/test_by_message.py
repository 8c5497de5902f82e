"""Games with friends, between separate profiles."""

import re

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

from connect4.rules import Game
from connect4.text import writer
from connect4.ui.routes import sent_links
from tests.browser.visitor import PHONE, saved
from tests.support import shared_of

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = """navigator.share = async ({text}) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = text;
}"""
MODULES = """svg => {
  const {x, y, width} = svg.viewBox.baseVal, along = [...Array(width).keys()];
  const isDark = (i, j) => svg.firstChild.isPointInFill(new DOMPoint(x + i + 0.5, y + j + 0.5));
  return along.map(j => along.map(i => isDark(i, j)));
}"""


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(service_workers="block", permissions=CLIPBOARD)


def address(state):
    return sent_links.link_to(state).url.removeprefix("./")


def invite(visitor, own, friend, starts="You"):
    page = visitor.press("New game").press("Play a friend").page
    page.get_by_role("textbox", name="Your name").fill(own)
    page.get_by_label("Friend's name").fill(friend)
    page.get_by_role("radio", name=starts, exact=True).check()
    return visitor.press("Play by message")


def send(visitor, what="your move"):
    """The message, as it is copied."""
    visitor.press(f"Send {what}").hears("Copied")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def follow(visitor, message):
    return visitor.open(message.splitlines()[-1].removeprefix(visitor.host.url))


def paste(visitor, message):
    visitor.go("").press("New game").press("Play a friend")
    visitor.page.get_by_label("Paste a friend's link").fill(message)
    return visitor.press("Open")


def test_two_whole_games_at_once_with_reloads_late_links_and_one_side_offline(new_visitor, host):
    ann = new_visitor(service_workers="block", permissions=CLIPBOARD)
    ben = new_visitor(permissions=CLIPBOARD, viewport=PHONE)
    ben.open().sees("Ready for offline use").page.context.set_offline(True)

    invite(ann.open(), "Ann", "<b>Ben</b>").type_moves("1").hears("Now send the invitation")
    first = [send(ann.reload().hears("Now send"), "the invitation")]
    invite(ann.go(""), "Ann", "<b>Ben</b>", starts="Your friend")
    second = [send(ann, "the invitation")]
    follow(ann, first[0]).hears("Waiting for <b>Ben</b>").type_moves("7").shows("1")

    paste(ann, first[0]).sees("That is your own link")

    follow(ben, second[0]).hears("Ann invites you, and you start")
    follow(ben, first[0]).hears("Ann invites you, and played column 1")
    ben.go("").page.get_by_role("link", name="2 games wait for you").click()
    expect(ben.games("Waiting for you")).to_contain_text(["Your move", "Your move"])

    for turn in range(3):
        first.append(send(paste(ben, first[-1]).hears("Your move").type_moves("2")))
        second.append(send(paste(ben, second[-1]).hears("Your move").type_moves("5")))
        second.append(send(paste(ann, second[-1]).hears("Your move").type_moves("6")))
        paste(ann, first[-1]).hears("Your move").type_moves("1")
        first.append(send(ann, "your move" if turn < 2 else "the result"))
        paste(ann, first[-2]).sees("That link is an old one").shows("1212121"[: 3 + 2 * turn])
    assert writer.emoji(Game("1212121")) in first[-1]

    follow(ben, first[-1]).hears("Ann wins").sees("Ann leads 1–0").reload().shows("1212121")
    follow(ben, first[2]).sees("That link is an old one").hears("Ann wins")
    paste(ben, second[-1]).type_moves("5").hears("You win! Now send the result")
    ben.go("").page.get_by_role("link", name="Send the result").click()
    result = send(ben, "the result")
    for _ in range(2):
        follow(ann, result).hears("<b>Ben</b> wins").sees("Tied at 1–1")

    ann.press("Review").sees("our move 3").page.go_back()
    rematch = send(ann.press("Rematch").type_moves("4"), "the invitation")
    paste(ben, rematch).hears("Ann asks for a rematch").type_moves("4")
    ben.press("Resign").press("Resign")
    paste(ann, send(ben, "the result")).hears("<b>Ben</b> resigned").sees("You lead 2–1")
    for player, wins in (ann, 2), (ben, 1):
        rows = player.go("#games").games("Past games")
        expect(rows).to_have_count(3)
        expect(rows.filter(has_text="You won")).to_have_count(wins)
    ann.press("Delete all games").press("Delete all")
    expect(ann.games("Past games")).to_have_count(0)


def test_a_plain_link_takes_one_move_is_kept_and_leaves_the_saved_game_alone(visitor):
    before = visitor.store(**saved("121")).stored()
    visitor.open("?play=4455").hears("Your move")
    expect(visitor.column(3)).to_have_text("")
    visitor.type_moves("37").shows("44553").reload().hears("Now send your move")
    assert send(visitor.press("Take back").type_moves("6")).endswith("&play=44556")
    visitor.open("?play=445563").hears("Your move")
    assert sorted(str(game.game) for game in visitor.device().friends.all()) == ["44556", "445563"]
    assert before.items() < visitor.stored().items()


def test_a_changed_link_overwrites_nothing_and_a_cut_one_says_so(visitor):
    before = visitor.open(address(shared_of("44"))).type_moves("5").shows("445").stored()
    visitor.open(address(shared_of("4355"))).hears("changes Ben's move number 1").shows("445")
    visitor.level("In the link").click()
    visitor.shows("4355").press("Keep mine").hears("Now send your move").shows("445")
    visitor.open(address(shared_of("4455"))[:-1]).sees("It is cut off")
    assert visitor.stored() == before


def test_the_analysis_box_sends_an_unfinished_game_to_its_own_screen(visitor, host):
    visitor.open("?pos=").page.get_by_label("Paste a game").fill(
        host.url + address(shared_of("44"))
    )
    visitor.press("Open").hears("Your move").sees("Against Ben")


def test_send_opens_the_share_sheet_and_copies_if_that_fails(visitor):
    page = visitor.page
    page.add_init_script(SHARE_SHEET)
    visitor.open(address(shared_of("44"))).type_moves("5")
    page.evaluate("window.refusal = 'AbortError'")
    visitor.press("Send your move").press("Take back").type_moves("6")
    page.evaluate("window.refusal = null")
    visitor.press("Send your move").hears("Waiting for Ben")
    assert re.fullmatch(r".*Your move, Ben 🟡(\n[⚪🔴🟡]{7}){6}\n\S+=446", page.evaluate("shared"))
    page.evaluate("window.refusal = 'NotAllowedError'")
    assert send(visitor, "again") == page.evaluate("shared")
    page.evaluate("delete Navigator.prototype.clipboard")
    visitor.press("Send again").sees("Copy the message from here")
    expect(page.get_by_label("Message", exact=True)).to_have_value(page.evaluate("shared"))


def test_a_move_is_unsent_after_a_refused_copy_or_windows_share_sheet_until_the_person_says(
    new_visitor,
):
    visitor = new_visitor(service_workers="block", user_agent="Mozilla/5.0 (Windows NT 10.0)")
    visitor.page.add_init_script(f"{SHARE_SHEET}; delete Navigator.prototype.clipboard")
    visitor.open(address(shared_of("44"))).type_moves("5").press("QR code").press("Copy link")
    visitor.sees("Copy the link from here").press("Close").press("Send your move")
    expect(visitor.button("I sent it")).to_be_visible()
    visitor.hears("Now send your move").press("I sent it").hears("Waiting for Ben")


def test_a_scanner_reads_the_link_from_the_qr_code(visitor, host):
    visitor.open(address(shared_of("44"))).type_moves("5").press("QR code")
    dark = np.array(visitor.page.get_by_role("img", name="QR code").evaluate(MODULES))
    picture = np.kron(~dark, np.full((4, 4), 255)).astype(np.uint8)
    assert zxingcpp.read_barcode(picture).text == host.url + address(shared_of("445"))
    visitor.press("Close").hears("Now send").press("QR code").press("They have it").hears("Waiting")


def test_with_storage_blocked_a_reload_still_knows_whose_move_it_is(visitor):
    visitor.page.add_init_script("Object.defineProperty(window, 'localStorage', {value: null})")
    visitor.open(address(shared_of("44"))).type_moves("5").shows("445")
    visitor.reload().hears("Now send your move").shows("445")
