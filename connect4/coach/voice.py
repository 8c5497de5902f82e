"""Whom the coach speaks to, and what it calls the two sides."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

from connect4 import words
from connect4.language import Message
from connect4.rules import Colour


class Named(Protocol):
    """One of our opponents. Its id is the same in every language, and its name is not."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


Name: TypeAlias = str | Named  # text is a name that a person typed, and may be empty


@dataclass(frozen=True, slots=True)
class Voice:
    """By default nobody is "you", and each side is called by its colour."""

    person: Colour | None = None  # the side that is "you"
    names: tuple[Name, Name] = ("", "")  # red's and yellow's, where they are known

    def name(self, colour: Colour) -> str:
        name = self.names[colour is Colour.YELLOW]
        text = name if isinstance(name, str) else name.name
        return words.isolated(text) or words.colour_name(colour)

    def say(self, side: Colour, to_you: Message, of_another: Message, /, **values: object) -> str:
        """Return a sentence about one side, in the form that fits. `{name}` is that side's name."""
        return (to_you if side is self.person else of_another)(name=self.name(side), **values)

    def played(self, side: Colour, column: int) -> str:
        forms = Message("You played column {column}."), Message("{name} played column {column}.")
        return self.say(side, *forms, column=column + 1)


NEUTRAL = Voice()
