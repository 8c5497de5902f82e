"""The few ways in which the page is read and changed. Text is always set as text, never as HTML.

Pyodide makes a JavaScript object false if its `size` or `length` is 0, as an empty file's or a
`<select>`'s is. Test the truth only of elements that have neither.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

Element: TypeAlias = Any
Event: TypeAlias = Any


def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find(root: Element, selector: str) -> list[Element]:
    return list(root.querySelectorAll(selector))


def create(tag: str, *children: Element | str, **attributes: object) -> Element:
    """Attributes are spelt as in Python: `class_`, `data_value`."""
    element = js.document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.append(*children)
    return element


def set_text(element: Element, text: str) -> None:
    """Unchanged text is left alone, or a screen reader would say it again."""
    if element.textContent != text:
        element.textContent = text


def show_text(element: Element, text: str) -> None:
    set_text(element, text)
    element.hidden = not text


def enable(button: Element, enabled: bool) -> None:
    """Unlike `disabled`, this lets the button keep the focus."""
    button.setAttribute("aria-disabled", "false" if enabled else "true")


def is_visible(element: Element) -> bool:
    return bool(element.getClientRects().length)


def on(target: Any, kind: str, handler: Callable[[Event], object]) -> None:
    """Listen for as long as the page lives. Screens share such listeners, so none can leak."""
    target.addEventListener(kind, create_proxy(handler))


def on_press(root: Element, selector: str, handler: Callable[[Element], object]) -> None:
    """Listen for clicks on any enabled element in `root` that matches, now or later."""

    def clicked(event: Event) -> None:
        element = event.target.closest(selector)
        if element and element.getAttribute("aria-disabled") != "true":
            handler(element)

    on(root, "click", clicked)


def later(seconds: float, callback: Callable[[], None]) -> None:
    js.setTimeout(create_once_callable(callback), seconds * 1000)


def now() -> float:
    """In seconds, on the clock of animation frames."""
    return float(js.performance.now()) / 1000


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)
