"""Sounds, made on the spot with Web Audio."""

from typing import Any

import js

from connect4.rules import Cell, Colour, Game

RISING = (523, 659, 784, 1047)  # hertz
FALLING = (392, 330, 262)
LEVEL = (440, 440)
NOTE_GAP = 0.12  # seconds


class Sound:
    def __init__(self) -> None:
        self.enabled = False
        self._audio: Any = None

    def unlock(self) -> None:
        """Browsers let audio start only during a click or a key press."""
        if self.enabled and hasattr(js, "AudioContext"):
            self._audio = self._audio or js.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def landing(self, cell: Cell) -> None:
        """The fuller the column, the higher the pitch."""
        self._note(190 + 28 * cell.row, delay=0, length=0.11, volume=0.45)

    def ending(self, game: Game, person: Colour | None) -> None:
        if game.outcome:
            winner = game.outcome.winner
            tune = LEVEL if winner is None else RISING if person in (None, winner) else FALLING
            for beat, pitch in enumerate(tune, start=1):
                self._note(pitch, delay=beat * NOTE_GAP, length=0.35, volume=0.2)

    def _note(self, pitch: float, *, delay: float, length: float, volume: float) -> None:
        if not (self.enabled and self._audio):
            return
        start = self._audio.currentTime + delay
        oscillator, envelope = self._audio.createOscillator(), self._audio.createGain()
        oscillator.type, oscillator.frequency.value = "triangle", pitch
        envelope.gain.setValueAtTime(volume, start)
        envelope.gain.exponentialRampToValueAtTime(0.001, start + length)
        oscillator.connect(envelope).connect(self._audio.destination)
        oscillator.start(start)
        oscillator.stop(start + length)
