"""Setting up a position."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.set_up.state import SetUp
from connect4.language import Message, _, ngettext
from connect4.rules import Colour, Game
from connect4.ui.board.scene import Placing, Scene
from connect4.ui.display import Display, Status
from connect4.ui.routes.route import Route, ScreenId


class Action(StrEnum):
    RED = auto()
    YELLOW = auto()
    REMOVE = auto()
    YELLOW_BEGAN = auto()
    CLEAR = auto()
    ANALYSE = auto()


TOOLS = {Action.RED: Colour.RED, Action.YELLOW: Colour.YELLOW, Action.REMOVE: None}
TAP = {
    Colour.RED: Message("Tap a column to add a red disc."),
    Colour.YELLOW: Message("Tap a column to add a yellow disc."),
    None: Message("Tap a column to take a disc."),
}
SWITCH_ON = Message(
    "Only a game that yellow began leads to this board. Turn on “Yellow went first”."
)
SWITCH_OFF = Message(
    "Only a game that red began leads to this board. Turn off “Yellow went first”."
)


def display(set_up: SetUp) -> Display[Action]:
    found, colour, has_discs = set_up.found, set_up.colour, any(set_up.stacks)
    is_swapped = set_up.first is Colour.YELLOW
    if isinstance(found, Game):
        message = _standing(found, set_up.first)
        detail = _("Red always starts here, so Analysis will swap the colours.") * is_swapped
    elif set_up.needs_other_first:
        message = _("Did red go first?") if is_swapped else _("Did yellow go first?")
        detail = SWITCH_OFF() if is_swapped else SWITCH_ON()
    else:
        message, detail = _("No game leads to this board."), words.sentence(str(found))
    return Display(
        title=_("Set up a position"),
        scene=Scene(Game(), takes_moves=True, placing=Placing(set_up.position, colour)),
        status=Status(TAP[colour](), message, colour),
        route=Route.to(
            ScreenId.SET_UP,
            "-".join(set_up.stacks) if has_discs else "",
            disc=None if colour is Colour.RED else colour or "none",
            began=Colour.YELLOW if set_up.yellow_began else None,
        ),
        texts={"detail": detail},
        actions=dict.fromkeys(TOOLS, True)
        | {
            Action.YELLOW_BEGAN: not set_up.lead,
            Action.CLEAR: has_discs,
            Action.ANALYSE: isinstance(found, Game),
        },
        switched_on=[action for action, tool in TOOLS.items() if tool is colour]
        + [Action.YELLOW_BEGAN] * is_swapped,
    )


def _standing(game: Game, first: Colour) -> str:
    """Say how the game stands, in the colours of the person's own board."""
    mover = first.other if len(game.moves) % 2 else first
    if game.outcome is None:
        discs = ngettext("{n} disc.", "{n} discs.", len(game.moves))
        return " ".join([discs, _("{name} to move.", name=words.colour_name(mover))])
    if game.outcome.winner:
        return _("{name} has won.", name=words.colour_name(mover.other))
    return _("It is a draw.")
