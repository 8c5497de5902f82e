"""The parts of the browser's objects that the page uses, so that mypy can check their use.

JavaScript's null arrives as `jsnull`, which is false. It is typed here as None.
"""

from __future__ import annotations

from collections.abc import Iterable, Sized
from typing import Any, Protocol


class ClassList(Protocol):
    def toggle(self, name: str, present: bool, /) -> bool: ...


class InlineStyle(Protocol):
    def setProperty(self, name: str, value: str, /) -> None: ...


class Rectangle(Protocol):
    width: float
    top: float
    bottom: float


class Parent(Protocol):
    """An element, or the document."""

    def querySelector(self, selector: str, /) -> Element | None: ...
    def querySelectorAll(self, selector: str, /) -> Iterable[Element]: ...


class Element(Parent, Protocol):
    id: str
    className: str
    textContent: str
    innerHTML: str
    childElementCount: int
    hidden: bool
    inert: bool
    scrollTop: float
    classList: ClassList
    style: InlineStyle
    children: Iterable[Element]

    def getAttribute(self, name: str, /) -> str | None: ...
    def setAttribute(self, name: str, value: str, /) -> None: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def matches(self, selector: str, /) -> bool: ...
    def contains(self, other: Element, /) -> bool: ...
    def closest(self, selector: str, /) -> Element | None: ...
    def append(self, *children: Element | str) -> None: ...
    def replaceChildren(self, *children: Element) -> None: ...
    def cloneNode(self, deep: bool, /) -> Element: ...
    def remove(self) -> None: ...
    def click(self) -> None: ...
    def focus(self, options: object = ..., /) -> None: ...
    def scrollIntoView(self, options: object = ..., /) -> None: ...
    def getClientRects(self) -> Sized: ...
    def getBoundingClientRect(self) -> Rectangle: ...


class Field(Element, Protocol):
    """An `<input>`, a `<select>` or a `<textarea>`."""

    value: str
    defaultValue: str
    checked: bool

    def select(self) -> None: ...


class File(Protocol):
    name: str
    size: int

    async def arrayBuffer(self) -> Any: ...


class FilePicker(Field, Protocol):
    files: Iterable[File]


class Link(Element, Protocol):
    href: str
    search: str
    hash: str


class Progress(Element, Protocol):
    value: float


class Details(Element, Protocol):
    open: bool


class Dialog(Element, Protocol):
    open: bool

    def showModal(self) -> None: ...
    def close(self) -> None: ...


class Canvas(Element, Protocol):
    width: int
    height: int

    def toDataURL(self) -> str: ...
    def toBlob(self, callback: object, /) -> None: ...
    def getContext(self, kind: str, /) -> Any: ...


class Event(Protocol):
    target: Element
    returnValue: bool

    def preventDefault(self) -> None: ...


class InputEvent(Event, Protocol):
    ctrlKey: bool
    metaKey: bool
    altKey: bool
    shiftKey: bool


class KeyEvent(InputEvent, Protocol):
    key: str
    code: str  # the place of the key, whatever the layout
    repeat: bool
    isComposing: bool


class PointerEvent(InputEvent, Protocol):
    pointerType: str
