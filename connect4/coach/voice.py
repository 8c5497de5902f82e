"""Whom the coach speaks to, and what it calls the two sides."""

from dataclasses import dataclass

from connect4 import words
from connect4.rules import Colour


@dataclass(frozen=True, slots=True)
class Voice:
    """By default nobody is "you", and each side is called by its colour."""

    person: Colour | None = None  # the side that is "you"
    names: tuple[str, str] = ("", "")  # red's and yellow's, where they are known

    def name(self, colour: Colour) -> str:
        return words.isolated(self.names[colour is Colour.YELLOW]) or colour.title()

    def say(self, side: Colour, to_you: str, of_another: str, /, **values: object) -> str:
        """Return a sentence about one side, in the form that fits. `{name}` is that side's name."""
        sentence = to_you if side is self.person else of_another
        return sentence.format(name=self.name(side), **values)

    def played(self, side: Colour, column: int) -> str:
        return self.say(side, "You played column {n}.", "{name} played column {n}.", n=column + 1)


NEUTRAL = Voice()
