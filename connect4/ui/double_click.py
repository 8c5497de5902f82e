"""Stops the second click of a double click from pressing what the first one brought up."""

import js
from pyodide.ffi import create_proxy

from connect4.ui.elements import Element, PointerEvent


def guard() -> None:
    pressed: Element | None = None

    def clicked(event: PointerEvent) -> None:
        nonlocal pressed
        control = event.target.closest("a, button")
        # Browsers count clicks by time and place, whatever lies under the pointer by then.
        if (
            event.detail == 2
            and control
            and control != pressed
            and not _are_columns(pressed, control)
        ):
            event.preventDefault()
            event.stopImmediatePropagation()
        pressed = control

    js.addEventListener("click", create_proxy(clicked), True)


def _are_columns(*controls: Element | None) -> bool:
    """Double clicks on the board are left to `Board`, which goes by the time since a move."""
    return all(control and control.closest(".columns") for control in controls)
