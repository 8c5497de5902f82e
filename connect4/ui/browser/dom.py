"""The few ways in which the page is read and changed. Text is always set as text, never as HTML.

Pyodide makes a JavaScript object false if its `size` or `length` is 0, as an empty file's or a
`<select>`'s is. Test the truth only of elements that have neither.
"""

import json
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar, overload

import js
from pyodide.ffi import create_once_callable, create_proxy, jsnull, to_js

from connect4.ui.browser.elements import Element, Event, Parent
from connect4.ui.paint import Paint

E = TypeVar("E", bound=Element)
A = TypeVar("A", bound=StrEnum)


class MissingElement(LookupError):
    """The markup lacks something that the code needs."""


@overload
def find(root: Parent, selector: str) -> Element: ...
@overload
def find(root: Parent, selector: str, kind: type[E]) -> E: ...
def find(root: Parent, selector: str, kind: object = Element) -> Any:
    """Return the first element that matches. `kind` tells mypy what sort it is."""
    element = root.querySelector(selector)
    if element is jsnull:
        raise MissingElement(f"no element matches {selector}")
    return element


@overload
def by_id(name: str) -> Element: ...
@overload
def by_id(name: str, kind: type[E]) -> E: ...
def by_id(name: str, kind: object = Element) -> Any:
    return find(js.document, f"#{name}")


@overload
def find_all(root: Parent, selector: str) -> list[Element]: ...
@overload
def find_all(root: Parent, selector: str, kind: type[E]) -> list[E]: ...
def find_all(root: Parent, selector: str, kind: object = Element) -> list[Any]:
    return list(root.querySelectorAll(selector))


def data(element: Element, name: str) -> str:
    """Return the value of a `data-` attribute."""
    value = element.getAttribute(f"data-{name}")
    if not isinstance(value, str):
        raise MissingElement(f"the element has no data-{name}")
    return value


def action_buttons(root: Parent, actions: type[A]) -> list[tuple[A, Element]]:
    """Return each element with a `data-action`. One not among `actions` raises `ValueError`."""
    return [(actions(data(each, "action")), each) for each in find_all(root, "[data-action]")]


def create(tag: str, *children: Element | str, **attributes: object) -> Element:
    """Return a new element. Attributes are spelt as in Python: `class_`, `data_value`."""
    element: Element = js.document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.append(*children)
    return element


def set_text(element: Element, text: str) -> None:
    """Set an element's text, unless it is the same: a screen reader would say it again."""
    if element.textContent != text:
        element.textContent = text


def paint(changes: Paint, root: Parent | None = None) -> None:
    """Make many changes in one call, within `root` or else anywhere in the page."""
    js.paint(js.JSON.parse(json.dumps(changes)), root)


def show_text(element: Element, text: str) -> None:
    set_text(element, text)
    element.hidden = not text


def fill(root: Parent, selector: str, texts: Iterable[str]) -> None:
    """Give the elements that match their texts, in the order of the page."""
    for element, text in zip(find_all(root, selector), texts, strict=True):
        set_text(element, text)


def enable(button: Element, enabled: bool) -> None:
    """Turn a button on or off with `aria-disabled`, which lets it keep the focus."""
    button.setAttribute("aria-disabled", "false" if enabled else "true")


def is_visible(element: Element) -> bool:
    return len(element.getClientRects()) > 0


def on(target: Any, kind: str, handler: Callable[[Any], object]) -> None:
    """Listen for as long as the page lives. Screens share such listeners, so none can leak."""
    target.addEventListener(kind, create_proxy(handler))


def on_press(root: Parent, selector: str, handler: Callable[[Element], object]) -> None:
    """Listen for clicks on any enabled element in `root` that matches, now or later."""

    def clicked(event: Event) -> None:
        element = event.target.closest(selector)
        if element and element.getAttribute("aria-disabled") != "true":
            handler(element)

    on(root, "click", clicked)


def on_action(root: Parent, actions: type[A], handler: Callable[[A], None]) -> None:
    """Listen for presses on each `data-action` in `root`, which are checked at once."""
    action_buttons(root, actions)
    on_press(root, "[data-action]", lambda button: handler(actions(data(button, "action"))))


def later(seconds: float, callback: Callable[[], None]) -> None:
    js.setTimeout(create_once_callable(callback), seconds * 1000)


def now() -> float:
    """Return the time in seconds, on the clock of animation frames."""
    return float(js.performance.now()) / 1000


class Animation:
    """Calls `draw` once in each frame that is wanted, with the time as `now` gives it."""

    def __init__(self, draw: Callable[[float], None]) -> None:
        self._draw = draw
        self._callback = create_proxy(self._frame)  # made once, as a proxy is never freed
        self._request = js.requestAnimationFrame
        self._is_wanted = False

    def want_frame(self) -> None:
        if not self._is_wanted:
            self._is_wanted = True
            self._request(self._callback)

    def _frame(self, milliseconds: float) -> None:
        self._is_wanted = False
        self._draw(milliseconds / 1000)


def prefers_reduced_motion() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


def options(**values: object) -> Any:
    """Return a plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)
