from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Colour
from connect4.ui.routes.route import Route, ScreenId


def parse(url):
    parts = urlsplit(url)
    return Route.parse(f"?{parts.query}", f"#{parts.fragment}")


@pytest.mark.parametrize(
    ("url", "route"),
    [
        ("./", Route()),
        ("./#game", Route(ScreenId.GAME)),
        ("./?pos=", Route(ScreenId.ANALYSIS)),
        ("./?pos=4455#at=2", Route.to(ScreenId.ANALYSIS, 4455, at=2)),
        ("./?play=4455", Route.to(ScreenId.FRIEND, "4455", plain="")),
        ("./?g#g=abc&play=44", Route.to(ScreenId.FRIEND, "44", g="abc")),
        ("./#friend=0a0b0c0d-1", Route(ScreenId.FRIEND, "0a0b0c0d-1")),
        ("./#review=4455&you=red", Route.to(ScreenId.REVIEW, 4455, at=None, you=Colour.RED)),
        ("./#review=44&game=a", Route.to(ScreenId.REVIEW, 44, game="a")),
    ],
)
def test_an_address_and_its_route_give_each_other(url, route):
    assert (parse(url), route.url) == (route, url)


@pytest.mark.parametrize(
    ("url", "route"),
    [
        ("./?utm_source=x&pos=4%2C4", Route(ScreenId.ANALYSIS, "4,4")),
        ("./?pos=44#records", Route(ScreenId.YOU)),
        ("./?game#nowhere", Route()),
    ],
)
def test_what_others_add_to_an_address_is_passed_over(url, route):
    assert parse(url) == route


@given(st.sampled_from(ScreenId), st.text(), st.text())
def test_any_text_survives_the_address(place, moves, detail):
    route = Route.to(place, moves, at=detail)
    assert parse(route.url) == route


@pytest.mark.parametrize(
    ("text", "number", "colour"),
    [("2", 2, None), ("9", None, None), ("-1", None, None), ("red", None, Colour.RED)],
)
def test_a_detail_that_makes_no_sense_is_absent(text, number, colour):
    route = Route.to(ScreenId.REVIEW, x=text)
    assert (route.number("x", range(5)), route.colour("x")) == (number, colour)
