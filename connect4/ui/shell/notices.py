"""Quiet messages at the foot of the page. Each stays until it is dismissed or withdrawn."""

from collections.abc import Callable
from enum import StrEnum

from connect4.language import pgettext
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element


class Topic(StrEnum):
    """There is at most one notice on each."""

    ADVICE = "advice"
    LINK = "link"
    NEWER = "newer"
    SET_ASIDE = "set-aside"
    STORAGE = "storage"
    UPDATE = "update"


class Notices:
    def __init__(self) -> None:
        self.on_dismiss: Callable[[], None] = lambda: None
        self._root = dom.by_id("notices")
        self._shown: dict[Topic, Element] = {}
        self._offers: dict[Topic, Callable[[], None]] = {}
        self._on_close: dict[Topic, Callable[[], None]] = {}
        dom.on_press(self._root, "button", self._pressed)

    def show(
        self,
        topic: Topic,
        text: str,
        offer: tuple[str, Callable[[], None]] | None = None,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        """Show a notice. `offer` is a button's label and its deed. Any button calls `on_close`."""
        self._on_close[topic] = on_close
        self.withdraw(topic)
        notice = dom.create("div", dom.create("p", text), class_="notice")
        if offer:
            label, self._offers[topic] = offer
            notice.append(dom.create("button", label, class_="offer", data_topic=topic))
        name = pgettext("button that closes a notice", "Dismiss")
        notice.append(dom.create("button", "×", class_="icon", aria_label=name, data_topic=topic))
        self._shown[topic] = notice
        self._root.append(notice)

    def withdraw(self, topic: Topic) -> None:
        if notice := self._shown.pop(topic, None):
            notice.remove()

    def _pressed(self, button: Element) -> None:
        topic = Topic(dom.data(button, "topic"))
        self.withdraw(topic)
        self._on_close[topic]()
        self.on_dismiss()
        if button.className == "offer":
            self._offers[topic]()
