"""All that a screen with a board shows. Its names are those of the `data-` attributes in HTML."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from connect4.rules import Colour, Game
from connect4.ui.board.scene import Scene
from connect4.ui.paint import Paint, Values, aria, text, text_if_any
from connect4.ui.routes.route import Route

A = TypeVar("A", bound=StrEnum)


@dataclass(frozen=True, slots=True)
class Status:
    lead: str  # what has just happened
    message: str  # how things stand
    colour: Colour | None = None  # of the disc beside it
    busy: bool = False

    def paint(self) -> Paint:
        return {
            "#status": {"class": f"status {self.colour or ''} {'busy' * self.busy}"},
            "#status span": text(self.lead),
            "#status strong": text(self.message),
        }


@dataclass(frozen=True, slots=True)
class Display(Generic[A]):
    """A text, action or link of the screen's panel that is left out, or empty, is hidden."""

    title: str
    scene: Scene
    status: Status
    route: Route  # the address from which a reload would rebuild this state
    texts: Mapping[str, str] = field(default_factory=dict)
    actions: Mapping[A, bool] = field(default_factory=dict)  # whether each can be used now
    links: Mapping[str, str] = field(default_factory=dict)
    switched_on: Collection[A] = ()  # of the actions whose buttons are switches

    def paint(self, panel: str, buttons: Iterable[A]) -> Paint:
        """Return the status, and the texts, links and these buttons of the panel with that id."""
        paint = self.status.paint()
        for name, words in self.texts.items():
            paint[f"#{panel} [data-text={name}]"] = text_if_any(words)
        for action in buttons:
            enabled = self.actions.get(action)
            values: Values = {"hidden": enabled is None, "aria-disabled": aria(not enabled)}
            paint[f"#{panel} [data-action={action}]:not([data-value])"] = values
        for name, url in self.links.items():
            paint[f"#{panel} [data-link={name}]"] = {"hidden": not url, "href": url or "./"}
        return paint


def offered(conditions: Mapping[A, object]) -> dict[A, bool]:
    """Return the actions whose condition holds, for buttons that are hidden while unusable."""
    return {action: True for action, condition in conditions.items() if condition}


def colour_in_focus(game: Game) -> Colour | None:
    """Return the side to move, or the winner."""
    return game.outcome.winner if game.outcome else game.to_move
