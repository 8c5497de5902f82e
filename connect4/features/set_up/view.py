"""Setting up a position."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.set_up.state import SetUp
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
SWITCH_ON = "Only a game that yellow began leads to this board. Turn on “Yellow went first”."
SWITCH_OFF = "Only a game that red began leads to this board. Turn off “Yellow went first”."


def display(set_up: SetUp) -> Display[Action]:
    found, colour, has_discs = set_up.found, set_up.colour, any(set_up.stacks)
    lead = f"Tap a column to add a {colour} disc." if colour else "Tap a column to take a disc."
    is_swapped = set_up.first is Colour.YELLOW
    if isinstance(found, Game):
        message = _standing(found, set_up.first)
        detail = "Red always starts here, so Analysis will swap the colours." * is_swapped
    elif set_up.needs_other_first:
        message = f"Did {set_up.first.other} go first?"
        detail = SWITCH_OFF if is_swapped else SWITCH_ON
    else:
        message, detail = "No game leads to this board.", words.sentence(str(found))
    return Display(
        title="Set up a position",
        scene=Scene(Game(), takes_moves=True, placing=Placing(set_up.position, colour)),
        status=Status(lead, message, colour),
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
        return f"{words.count(len(game.moves), 'disc')}. {mover.title()} to move."
    return f"{mover.other.title()} has won." if game.outcome.winner else "It is a draw."
