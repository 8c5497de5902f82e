"""The sound of a plastic disc that lands on another: a tick, a few short rings, and a bounce."""

from math import exp, sin, tau
from random import Random

RATE = 32_000  # samples a second
SECONDS = 0.13
# Hertz, seconds to die away, and loudness. The pitches are unrelated, so that they make no note.
RINGS = ((430, 0.011, 0.2), (1310, 0.008, 0.28), (2170, 0.006, 0.22), (3590, 0.003, 0.12))
TICK = 0.0018, 0.3  # noise: likewise
BOUNCE = 0.075, 0.28  # how much later, and how loud


def samples() -> list[float]:
    rng = Random(1)
    hit = [_hit(number / RATE, rng.uniform(-1, 1)) for number in range(int(RATE * SECONDS))]
    delay, loudness = BOUNCE
    echo = [0.0] * int(RATE * delay) + hit
    return [first + loudness * second for first, second in zip(hit, echo, strict=False)]


def _hit(time: float, noise: float) -> float:
    decay, loudness = TICK
    rings = (loud * exp(-time / fade) * sin(tau * pitch * time) for pitch, fade, loud in RINGS)
    return loudness * exp(-time / decay) * noise + sum(rings)
