"""Whole games between separate profiles, over real relays."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.online.steps import follow, invite, join, play
from tests.browser.visitor import PHONE
from tests.support import DRAW, RED_WINS

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_whole_game_while_relays_die_refuse_lag_repeat_and_forget(person, relays, host):
    first, second, third = relays
    ann, ben = person(), person(minutes_ahead=10)
    link = invite(ann.open("#invite"))
    join(ben, link).hears("Waiting for Annabel")

    played = [0]

    def up_to(count):
        play(ann, ben, DRAW[:count], since=played[-1])
        played.append(count)

    up_to(4)
    first.die()
    up_to(8)
    second.refuses, third.latency, third.repeats = True, 0.3, True
    up_to(13)
    ben.reload()
    first.revive()
    second.refuses, third.latency, third.repeats = False, 0, False
    up_to(18)

    ann.shows(DRAW[:18])
    for relay in relays:
        relay.die()
    up_to(19)
    ann.sees("No relay can be reached, so this is not sent yet").reload().shows(DRAW[:19])
    for relay in relays:
        relay.forget()
    up_to(24)

    ann.shows(DRAW[:24])
    for visitor in ann, ben:
        visitor.page.context.set_offline(True)
        visitor.sees("No relay can be reached")
    up_to(25)
    ann.page.context.set_offline(False)
    ann.sees("Your move is stored for Benedikt")
    ben.shows(DRAW[:24]).page.context.set_offline(False)
    up_to(42)
    for visitor in ann, ben:
        visitor.hears("It is a draw")
        assert [str(game.game) for game in visitor.device().friends.all()] == [DRAW]

    # What the relays and the host received holds no name, no move and no part of the link.
    events = [m[1] for r in relays for m in map(json.loads, r.received) if m[0] == "EVENT"]
    contents = [base64.b64decode(event["content"]) for event in events]
    seen = b" ".join([*contents, *(text.encode() for r in relays for text in r.received)])
    seen += " ".join(host.requests).encode()
    tag = re.search("g=([a-z2-7]+)", link)[1]
    assert len(events) > 100
    assert any(request.startswith("GET /connect-four/?g ") for request in host.requests)
    assert not re.search(r"Referer: \S*\?", " ".join(host.requests))
    for private in "Annabel", "Benedikt", DRAW[:9], tag[:12], tag[-20:], '"state"', "play=":
        assert private.encode() not in seen
    assert len({len(c) for c, e in zip(contents, events, strict=True) if e["tags"]}) == 1


def test_from_new_game_to_a_rematch_with_a_takeback_a_reaction_and_a_watcher(person, relays):
    ann, ben = person(), person(viewport=PHONE, color_scheme="dark")
    ann.open().press("New game").button("Play a friend").click()
    link = invite(ann.sees("uses public relays"), clock="10 min each")
    assert_accessible(ann.page, "invitation")
    sockets = []
    ben.page.on("websocket", lambda socket: sockets.append(socket.url))
    follow(ben, link).hears("Annabel invites you to play").sees("uses public relays")
    assert_accessible(ben.page, "joining")
    assert sockets == []
    ben.page.get_by_role("textbox", name="Your name").fill("<b>Ben</b>")
    ben.press("Join").sees("Here")
    assert sorted(sockets) == sorted(f"{relay.url}/" for relay in relays)

    play(ann, ben, "127")
    ann.sees("<b>Ben</b> has seen your move").press("Take back")
    ben.hears("Annabel asks to take their last move back").sees("9:5")
    assert_accessible(ben.page, "a request")
    assert ben.page.evaluate("document.documentElement.scrollHeight") <= PHONE["height"]
    ben.press("Allow it")
    ann.hears("The move was taken back").press("React")
    assert_accessible(ann.page, "reactions")
    ann.press("Oops")
    ben.sees("😅 Oops")

    cy = follow(person(), link).press("Join").hears("You are watching")
    play(ann, ben, RED_WINS[:4], since=2)
    cy.shows(RED_WINS[:4]).type_moves("7").press("I am <b>Ben</b>").press("Take the seat")
    ben.hears("Your seat was taken in another browser")
    ann.sees("seat was taken in another browser")
    play(ann, cy, RED_WINS, since=4)
    ben.hears("Annabel wins").page.close()

    ann.hears("You win").press("Rematch")
    cy.sees("Annabel wants a rematch. Annabel leads 1–0").press("Rematch")
    play(cy, ann, "44")
    cy.page.close()
    ann.sees("Away").sees("You lead 1–0")


@pytest.mark.animated
def test_a_move_waits_for_a_friend_who_is_away_and_shows_in_a_background_tab(person):
    ann, ben = person(), person()
    join(ben, invite(ann.open("#invite"))).hears("Waiting for Annabel")
    ann.sees("Here")
    ben.open("pages/rules.html", wait=False)
    ann.type_moves("4").sees("Your move is stored for Benedikt").sees("Away")
    ann.page.evaluate(HIDE)
    expect(ann.page).to_have_title("Against Benedikt · Connect Four")

    ben.open().page.get_by_role("link", name="Your move Against Annabel").click()
    ben.shows("4").type_moves("4")
    expect(ann.page).to_have_title("● Your move · Against Benedikt · Connect Four")
    ben.sees("Your move is stored for Annabel").sees("Away")


def test_with_no_relay_the_game_goes_on_by_link_and_then_live_again(person, relays):
    for relay in relays:
        relay.die()
    ann, ben = person(), person(permissions=["clipboard-read", "clipboard-write"], viewport=PHONE)
    invite(ann.open("#invite"))
    ann.sees("No relay can be reached").type_moves("4").shows("4")
    join(ben, ann.page.get_by_label("Link to this game").input_value()).hears("Your move")
    ben.type_moves("5").press("Send your move").hears("Copied")
    assert_accessible(ben.page, "no relay")
    message = ben.page.evaluate("navigator.clipboard.readText()")
    follow(ann, message.splitlines()[-1]).shows("45").type_moves("4")
    relays[1].revive()
    ben.shows("454")
