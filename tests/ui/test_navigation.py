"""The history, with dialogs, and with a browser that refuses writes for a while."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.ui.routes.navigation import DIALOG, RETRY_AFTER, Navigation
from connect4.ui.routes.route import PLACES, Route, ScreenId
from tests.support import Timers, route_of
from tests.ui.tabs import FakeTab

YOU, LESSONS = Route(ScreenId.YOU), Route(ScreenId.LESSON_LIST)


class Page:
    def __init__(self, tab=None):
        self.tab, self.timers, self.opened = tab or FakeTab(), Timers(), []
        self.tab.is_dialog_open = False
        self.navigation = self.tab.navigation = Navigation(self.tab, self.timers)
        self.navigation.on_route = self.opened.append
        self.tab.travel()

    def accept_writes(self):
        self.tab.is_refusing = False
        self.timers.advance(RETRY_AFTER)
        self.tab.travel()


def test_back_closes_a_dialog_and_does_no_more():
    page = Page()
    page.navigation.go(YOU)
    page.tab.set_dialog(True)
    page.tab.travel(-1)
    assert (page.tab.has_dialog(), page.opened, page.tab.address()) == (False, [YOU], YOU)


def test_a_link_in_a_dialog_leaves_no_entry_for_the_dialog():
    page = Page()
    page.tab.set_dialog(True)
    page.navigation.go(YOU)
    page.tab.travel()
    assert page.tab.urls == ["./", "./#records"]


def test_a_reload_with_a_dialog_open_keeps_the_address_and_drops_the_entry():
    page, later = Page(), Route.to(ScreenId.YOU, finished=40)
    page.navigation.go(YOU)
    page.tab.set_dialog(True)
    page.navigation.amend(later)
    page = Page(page.tab)
    assert (page.navigation.route, page.tab.address(), page.tab.place) == (later, later, 1)


def test_a_refused_write_is_tried_again_until_it_is_taken():
    page = Page()
    page.tab.is_refusing = True
    page.navigation.go(YOU)
    page.navigation.go(LESSONS)
    for number in range(50):
        page.navigation.amend(Route.to(ScreenId.LESSON_LIST, at=number))
    page.timers.advance(30)
    assert (page.tab.urls, len(page.timers.waiting)) == (["./"], 1)
    page.accept_writes()
    assert page.tab.urls == ["./", "./#records", "./#lessons&at=49"]


def test_an_entry_that_was_left_before_its_address_could_be_written_is_put_right_on_return():
    page, own = Page(), route_of("./#friend=0a0b0c0d-1")
    page.navigation.go(route_of("./?play=44"))
    page.tab.is_refusing = True
    page.navigation.amend(own)
    page.tab.travel(-1, 1)
    assert page.opened[-1] == own


def test_done_goes_back_or_in_a_new_tab_to_the_screen_that_the_address_names():
    page = Page(FakeTab(LESSONS.leading_back_to(YOU).url))
    page.navigation.back()
    assert (page.tab.urls, page.navigation.was_pressed) == (["./#records"], True)
    page.navigation.go(LESSONS)
    page.navigation.back()
    page.tab.travel()
    assert (page.opened[-1], page.tab.place, page.navigation.was_pressed) == (YOU, 0, False)


STEPS = "go", "replace", "amend", "open", "close", "back", "forward", "reload", "refuse", "accept"


@settings(max_examples=300)
@given(st.lists(st.sampled_from(STEPS), max_size=25))
def test_in_any_order_the_history_ends_as_a_plain_list_of_screens_would(steps):
    page, screens, place = Page(), [Route()], 0
    for number, step in enumerate(steps):
        tab, route = page.tab, Route.to(ScreenId.YOU, number)
        if step in ("back", "forward", "reload"):
            page.accept_writes()
        if step == "go":
            page.navigation.go(route)
            place += 1
            screens[place:] = [route]
        elif step in ("replace", "amend"):
            page.navigation.amend(route) if step == "amend" else page.navigation.go(
                route, replace=True
            )
            screens[place] = route
        elif step in ("open", "close"):
            if step == "open":
                del screens[place + 1 :]
            tab.set_dialog(step == "open")
        elif step == "back":
            place -= place > 0 and not tab.has_dialog()
            tab.travel(-1)
        elif step == "forward":
            place += place < len(screens) - 1
            tab.travel(1)
        elif step == "reload":
            page = Page(tab)
        elif step == "refuse":
            tab.is_refusing = True
        else:
            page.accept_writes()
        assert page.navigation.route == screens[place]
    page.tab.set_dialog(False)
    page.accept_writes()
    assert [route_of(url) for url, note in page.tab.entries if note != DIALOG] == screens
    assert page.tab.place == place


@pytest.mark.parametrize("screen", ScreenId)
def test_back_in_a_new_tab_climbs_to_one_of_the_four_places(screen):
    page = Page(FakeTab(Route(screen).url))
    for _ in range(2):
        page.navigation.back()
    assert page.navigation.route == Route(screen.place)
    assert screen.place in PLACES
