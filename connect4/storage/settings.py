"""What the person has chosen in the settings. Between devices, each one's latest choice wins."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from connect4.language import pgettext
from connect4.players.opponent import Opponent
from connect4.players.registry import MEDIUM
from connect4.players.seats import Seats
from connect4.rules import Colour
from connect4.storage import documents
from connect4.storage.documents import Document, choice, field
from connect4.storage.kind import Kind
from connect4.storage.local_games import read_opponent
from connect4.storage.saves import Saves

LANGUAGE = "language"  # the key of a language's code. Without it, the browser's language holds
NEXT_LEVEL = "next-level"  # a key that is there from a choice in Settings until a game has used it


class ColourScheme(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class Palette(StrEnum):
    CLASSIC = auto()
    CONTRAST = auto()  # for colour-blind players


@dataclass(frozen=True, slots=True)
class Settings:
    opponent: Opponent = MEDIUM
    person: Colour = Colour.RED  # red always starts, so this is "who starts"
    sound: bool = False
    vibration: bool = True
    theme: ColourScheme = ColourScheme.SYSTEM
    palette: Palette = Palette.CLASSIC
    reactions: bool = True  # whether a friend's are shown
    # When each was last chosen, in milliseconds since 1970, by its name in the stored form.
    changed: Mapping[str, int] = dataclasses.field(default_factory=dict, compare=False)

    @property
    def seats(self) -> Seats:
        """Who plays which colour in the next game against the AI."""
        return Seats.against(self.opponent, self.person)


def _choices(settings: Settings) -> Document:
    return {
        "level": settings.opponent.id,
        "person": settings.person,
        "sound": settings.sound,
        "vibration": settings.vibration,
        "theme": settings.theme,
        "palette": settings.palette,
        "reactions": settings.reactions,
    }


_DEFAULTS = _choices(Settings())


def _read(document: Document) -> Settings:
    stamps = field(document, "changed", dict, default={})
    return Settings(
        read_opponent(document, "level"),
        choice(document, "person", Colour),
        field(document, "sound", bool),
        field(document, "vibration", bool, default=True),
        choice(document, "theme", ColourScheme, ColourScheme.SYSTEM),
        choice(document, "palette", Palette, Palette.CLASSIC),
        field(document, "reactions", bool, default=True),
        {name: documents.stamp(stamps, name) for name in _DEFAULTS if name in stamps},
    )


def _write(settings: Settings) -> Document:
    return {**_choices(settings), "changed": dict(sorted(settings.changed.items()))}


def _combine(one: Settings, other: Settings) -> Settings:
    """Take the later of each pair of choices. With no time to go by, the default gives way."""

    def rank(settings: Settings, name: str) -> tuple[int, bool, str]:
        chosen = _choices(settings)[name]
        return settings.changed.get(name, 0), chosen != _DEFAULTS[name], str(chosen)

    later = {name: one if rank(one, name) > rank(other, name) else other for name in _DEFAULTS}
    stamps = {name: side.changed[name] for name, side in later.items() if name in side.changed}
    return _read({name: _choices(side)[name] for name, side in later.items()} | {"changed": stamps})


SETTINGS = Kind(
    key="preferences",
    version=8,
    read=_read,
    write=_write,
    section="settings",
    noun=lambda _: pgettext("import report", "the settings"),
    combine=_combine,
)


def read_settings(saves: Saves) -> Settings:
    return saves.get(SETTINGS) or Settings()


def save_settings(saves: Saves, settings: Settings) -> None:
    """Store them if any has changed, noting when it did."""
    before = read_settings(saves)
    names = [name for name, _ in _choices(settings).items() - _choices(before).items()]
    if names:
        stamps = {name: saves.stamp(before.changed.get(name, 0)) for name in names}
        saves.put(SETTINGS, replace(settings, changed={**before.changed, **stamps}))


def choose_next_game(saves: Saves, opponent: Opponent, person: Colour) -> None:
    """Store the choice, and note that Play again must follow it too."""
    save_settings(saves, replace(read_settings(saves), opponent=opponent, person=person))
    saves.store.put(NEXT_LEVEL, "yes")


def chosen_next_game(saves: Saves) -> Seats | None:
    return read_settings(saves).seats if saves.store.get(NEXT_LEVEL) else None


def forget_next_game(saves: Saves) -> None:
    if saves.store.get(NEXT_LEVEL):
        saves.store.put(NEXT_LEVEL, None)
