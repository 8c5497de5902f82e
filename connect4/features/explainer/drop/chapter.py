"""Chapter 4: the drop."""

from enum import StrEnum, auto

import js
from pyodide.ffi import create_proxy

from connect4.features.explainer.drop.view import Fall
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Field


class Action(StrEnum):
    DROP = auto()
    RESET = auto()


class DropChapter:
    _fall: Fall

    def __init__(self, root: Element) -> None:
        self._root = root
        self._sliders = dom.find_all(root, "input", Field)
        self._disc, self._marker, self._curve = dom.find_all(root, ".disc, .marker, .curve")
        self._dropped_at: float | None = None  # None while nothing moves
        self._frame = create_proxy(self._animate)
        self._frame_wanted = False
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        dom.on(root, "input", lambda _: self.start())
        dom.on_action(root, Action, self._act)

    def start(self) -> None:
        """Plot the fall for the sliders' gravity and bounce, with the disc at its top."""
        self._fall = fall = Fall(*(float(slider.value) for slider in self._sliders))
        self._dropped_at = None
        self._curve.setAttribute("d", fall.curve)
        for shown, slider in zip(dom.find_all(self._root, ".setting"), self._sliders, strict=True):
            dom.set_text(shown, slider.value)
        for tick, text in zip(dom.find_all(self._root, ".tick"), fall.ticks, strict=True):
            dom.set_text(tick, text)
        dom.set_text(dom.find(self._root, ".summary"), fall.summary)
        self._place(0)

    def _act(self, action: Action) -> None:
        if action is Action.RESET:
            for slider in self._sliders:
                slider.value = slider.defaultValue
            self.start()
        elif self._reduced_motion.matches:
            self._place(self._fall.last_step)
        else:
            self._dropped_at = dom.now()
            self._want_frame()

    def _want_frame(self) -> None:
        if not self._frame_wanted:
            self._frame_wanted = True
            js.requestAnimationFrame(self._frame)

    def _animate(self, milliseconds: float) -> None:
        self._frame_wanted = False
        if self._dropped_at is not None:
            step = self._fall.step_at(milliseconds / 1000 - self._dropped_at)
            self._place(step)
            if step < self._fall.last_step:
                self._want_frame()

    def _place(self, step: int) -> None:
        x, y = self._fall.point(step)
        self._disc.setAttribute("transform", f"translate(0 {y})")
        self._marker.setAttribute("transform", f"translate({x} {y})")
