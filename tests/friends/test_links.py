"""A game's link: what it carries, and what chat apps may do to it."""

import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import connect4
from connect4.friends import links, seating
from connect4.friends.live import Holder, Live
from connect4.friends.shared import LAST_ROUND, SharedGame, safe_names
from connect4.players.clock import GameClock
from connect4.rules import Colour, GameError
from connect4.ui.routes import sent_links
from tests.support import games, route_of, shared_of

SITE = "https://example.org/c4/"
ONLINE_LINK = "?g#g=baaqucymbuaacfqaaebagbafaydqqcikbmga2dqpambacaqdaraw43qkijsw4vbq&play=4"


@st.composite
def states(draw):
    game, name = draw(games()), st.text(max_size=6)
    return SharedGame(
        draw(st.binary(min_size=4, max_size=4)).hex(),
        draw(st.integers(1, LAST_ROUND)),
        safe_names(draw(name), draw(name)),
        game,
        None if game.outcome else draw(st.sampled_from([None, *Colour])),
        draw(st.sampled_from([None, seating.host(shared_of(), Colour.YELLOW, 3).shared.live])),
    )


def query_of(state):
    return sent_links.link_to(state).url.removeprefix("./")


def opened(query):
    return sent_links.state_in(route_of(query))


@given(states())
def test_a_link_carries_the_whole_state_in_letters_and_digits(state):
    assert re.fullmatch(r"\?g#g=[a-z2-7]+&play=[1-7]*", query_of(state))
    assert opened(query_of(state)) == state
    assert connect4.Game(SITE + query_of(state)) == state.game


def test_a_link_that_was_once_sent_keeps_its_meaning():
    state = shared_of("4455", names=("Zoë", "Ben"), round=2, resigned=Colour.YELLOW)
    assert opened("?g=aycaucymbuaaewtpyovquqtfn26ne&play=4455") == state
    assert opened(ONLINE_LINK).live == Live(
        bytes(range(16)), (Holder(2, "01020304"), Holder()), clock=GameClock(3)
    )
    assert len(query_of(shared_of("4455", names=("", "")))) == 31


@pytest.mark.parametrize("moves", ["", "4455"])
@pytest.mark.parametrize(
    "mangle",
    [
        *(lambda query, end=end: query + end for end in (".", ").", "!", "%20", "%E2%80%8B", "/")),
        lambda query: query + "&fbclid=IwAR0_x-1",
        lambda query: query + "?utm_source=chat",
        lambda query: query + "#_=_",
        lambda query: query.replace("?", "?utm_source=chat&"),
        lambda query: query.replace("&", "&amp;"),
        lambda query: query.removesuffix("="),
        lambda query: "?" + quote(query[1:], safe=""),
        lambda query: query.replace("#", "&fbclid=IwAR0_x-1#"),
        lambda query: query.replace("?g", ""),
        lambda query: query.replace("g#", ""),  # as earlier releases wrote it
        lambda query: "?" + "&".join(reversed(query[3:].split("&"))),
        lambda query: re.sub("(?<=g=)[^&]+", lambda tag: tag[0].upper(), query),
    ],
)
def test_a_link_survives_what_chat_apps_do(moves, mangle):
    assert opened(mangle(query_of(shared_of(moves)))) == shared_of(moves)


@pytest.mark.parametrize("state", [shared_of("4455332"), shared_of("4", names=("", "Zoë 🙂"))])
def test_a_link_that_is_cut_off_anywhere_says_so(state):
    query = query_of(state)
    for length in range(len("?g"), len(query)):
        with pytest.raises(GameError, match="cut off"):
            opened(query[:length])


@pytest.mark.parametrize("moves", ["4456", "44551", "4485"])
def test_moves_that_were_edited_are_refused(moves):
    with pytest.raises(GameError, match="changed on the way"):
        links.read(links.tag_of(shared_of("4455")), moves)


def test_a_rematchs_link_brings_the_game_before_and_says_when_it_is_cut_off():
    earlier = shared_of("44", resigned=Colour.RED)
    query = sent_links.link_to(earlier.in_round(2), earlier).url.removeprefix("./")
    assert sent_links.earlier_in(sent_links.pasted(f"{query[:20]}\n{query[20:]}")) == earlier
    for length in range(len("?g"), query.index("&play")):
        with pytest.raises(GameError, match="cut off"):
            opened(query[:length])


def test_a_link_from_a_later_version_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(links, "BY_LINK", 3)
        query = query_of(shared_of("4"))
    with pytest.raises(GameError, match="newer version"):
        opened(query)


def test_a_name_from_a_link_is_one_short_line_that_cannot_turn_text_around():
    forged = shared_of(names=("\u202eAnn\x00", " B\ne\tn "))
    assert opened(query_of(forged)).names == ("Ann", "B e n")
    with pytest.raises(GameError, match="at most 20 characters"):
        opened(query_of(replace(forged, names=("x" * 21, ""))))


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "Connect Four? Your move, Ben 🟡\r\n⚪⚪⚪🔴⚪⚪⚪\r\n{}\r\n",
        "\ufeff“{}”",
        "<{}>",
        "[{0}]({0})",
        "[26/12, 09:00] Ann: " + SITE + query_of(shared_of("44")) + "\n[09:05] Ben: {} ok?",
    ],
)
def test_a_link_is_found_in_pasted_text(text):
    route = sent_links.pasted(text.format(SITE + query_of(shared_of("445"))))
    assert sent_links.state_in(route) == shared_of("445")


@pytest.mark.parametrize("place", [10, -2])
def test_a_link_whose_line_was_broken_is_read_whole(place):
    query = query_of(shared_of("4455"))
    route = sent_links.pasted(f"{SITE}{query[:place]}\r\n{query[place:]}\r\nSee you")
    assert sent_links.state_in(route) == shared_of("4455")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no link"),
        (SITE + "?pos=44", "no link"),
        (query_of(shared_of("445"))[:-1], "cut off"),
        ("?play=44\n55", "digits follow"),
        ("?play=48", "no column 8"),
        ("?play=44 ?play=55", "different games"),
        (f"{query_of(shared_of('4'))} {query_of(shared_of('4', 'ffffffff'))}", "different games"),
    ],
)
def test_pasted_text_that_cannot_be_opened_names_the_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        sent_links.pasted(text)
