"""Sounds, made on the spot with Web Audio, and the vibration that goes with them."""

from functools import cache
from typing import Any

import js
from pyodide.ffi import to_js

from connect4.rules import Cell, Colour, Game
from connect4.ui.browser import clack

RISING = (523, 659, 784, 1047)  # hertz
FANFARE = (*RISING, 784, 1047, 1319, 1047, 1319, 1568, 1319, 1568, 2093)
FALLING = (392, 330, 262)
LEVEL = (440, 440)
NOTE_GAP = 0.15  # seconds, as from one winning disc's light to the next
NOTE_LENGTH = 0.35
NOTE_VOLUME = 0.2
VIBRATION = 12  # milliseconds


@cache
def can_vibrate() -> bool:
    """Say whether this is a phone or tablet that can. A desktop's browser only pretends to."""
    has_api = hasattr(js.navigator, "vibrate") and hasattr(js.navigator, "userActivation")
    return has_api and bool(js.matchMedia("(pointer: coarse)").matches)


class Sound:
    def __init__(self) -> None:
        self.enabled = self.vibrates = False
        self._audio: Any = None
        self._clack: Any = None

    def unlock(self) -> None:
        """Start the audio, which browsers allow only during a click or a key press."""
        if self.enabled and hasattr(js, "AudioContext"):
            if self._audio is None:
                self._audio, samples = js.AudioContext.new(), clack.samples()
                self._clack = self._audio.createBuffer(1, len(samples), clack.RATE)
                self._clack.getChannelData(0).set(to_js(samples))
            if self._audio.state != "running":
                self._audio.resume()

    def landing(self, cell: Cell) -> None:
        """Play a disc's landing. The fuller the column, the higher the pitch."""
        if self.vibrates and can_vibrate() and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(VIBRATION)
        if self.enabled and self._audio:
            source = self._audio.createBufferSource()
            source.buffer, source.playbackRate.value = self._clack, 0.88 + 0.05 * cell.row
            source.connect(self._audio.destination)
            source.start()

    def ending(self, game: Game, person: Colour | None, *, is_triumph: bool) -> None:
        if game.outcome:
            winner = game.outcome.winner
            tune = LEVEL if winner is None else RISING if person in (None, winner) else FALLING
            for beat, pitch in enumerate(FANFARE if is_triumph else tune, start=1):
                self._note(pitch, delay=beat * NOTE_GAP)

    def _note(self, pitch: float, delay: float) -> None:
        if not (self.enabled and self._audio):
            return
        start = self._audio.currentTime + delay
        oscillator, envelope = self._audio.createOscillator(), self._audio.createGain()
        oscillator.type, oscillator.frequency.value = "triangle", pitch
        envelope.gain.setValueAtTime(NOTE_VOLUME, start)
        envelope.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH)
        oscillator.connect(envelope).connect(self._audio.destination)
        oscillator.start(start)
        oscillator.stop(start + NOTE_LENGTH)
