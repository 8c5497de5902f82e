"""What the workshop shows."""

import re
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.api import grading
from connect4.api.grading import Grade
from connect4.features.workshop.state import Mode, Run, Workshop
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game
from connect4.storage.bots import LONGEST_CODE, Bot
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words.question import Question


class Action(StrEnum):
    RUN = auto()
    STOP = auto()
    GO_TO_LINE = auto()
    DOWNLOAD = auto()
    DELETE = auto()


class MistakeRow(NamedTuple):
    title: str
    reason: str
    url: str


def display(shop: Workshop) -> Display[Action]:
    run = shop.run
    game, fault = run.game if run else Game(), run.fault if run else None
    texts = {"saving": _saving(shop)}
    if run:
        texts |= {"output": run.output.rstrip("\n"), "climb": _climb(run)}
    if fault:
        texts |= {"fault": fault.message, "traceback": fault.traceback}
        texts["line"] = f"Go to line {fault.line}"
    if run and run.grade:
        texts |= {
            phase: str(getattr(run.grade, phase)).replace(" of", "\nof") for phase in grading.PHASES
        }
        texts["mistakes"] = "Worst mistakes" if run.grade.mistakes else "It made no mistake"
    can_analyse = run and game.moves and not (run.is_going or run.grade)
    return Display(
        title="Bot workshop",
        scene=Scene(game, takes_moves=bool(run and run.is_persons_turn)),
        status=_status(run, shop.bot.code),
        route=shop.route,
        texts=texts,
        actions=offered(
            {
                Action.RUN: True,
                Action.STOP: shop.is_running,
                Action.GO_TO_LINE: fault and fault.line,
                Action.DOWNLOAD: True,
                Action.DELETE: not shop.is_example,
            }
        ),
        links={"analyse": Route.to(ScreenId.ANALYSIS, game).url} if can_analyse else {},
    )


def own_bots(shop: Workshop) -> list[tuple[str, str]]:
    """Return each bot's id and label. Two versions from a conflict are told apart by a number."""
    seen, labels = Counter[str](), []
    for bot in shop.own_bots:
        seen[bot.name] += 1
        number = seen[bot.name]
        labels.append((bot.id, f"{bot.name} ({number})" if number > 1 else bot.name))
    return labels


def has_board(run: Run | None) -> bool:
    """Say whether the board has anything to show. If not, a phone does without it."""
    return bool(run and not run.grade and (run.game.moves or run.is_going))


def progress(run: Run | None) -> float | None:
    """Return how far the bot has climbed, from 0 to 1, or None if it is not climbing."""
    if not (run and run.is_going and run.plan.mode is Mode.CLIMB):
        return None
    return (grading.MARGIN / run.climbed.margin) ** 2 if run.climbed else 0


def mistakes(grade: Grade) -> list[MistakeRow]:
    """Return a row for each, which opens the analysis board just after the move, at its verdict."""
    return [
        MistakeRow(
            f"Move {move.number}: {move.game.to_move} played {grading.choice_words(move)}",
            str(move.reason),
            Route.to(ScreenId.ANALYSIS, move.game.play(move.column)).url,
        )
        for move in grade.mistakes
    ]


def file_name(bot: Bot) -> str:
    """Return a name with "bot" in it, so that it never hides a module such as `random`."""
    parts = re.findall("[a-z0-9]+", bot.name.lower())
    return "_".join(parts if "bot" in parts else [*parts, "bot"]) + ".py"


def deleting(bot: Bot) -> Question:
    return Question(f"Delete {bot.name}?", "Its code will be gone from this device.", "Delete")


def _saving(shop: Workshop) -> str:
    if len(shop.bot.code) > LONGEST_CODE:
        return f"Not saved: a bot can have {LONGEST_CODE:,} characters. Download it to keep it."
    if shop.run and shop.run.code != shop.bot.code:
        return "The code has changed since the last run. Press Run to try it."
    if shop.is_example:
        return "This is an example. Change it, and it becomes a bot of your own."
    return ""


def _status(run: Run | None, code: str) -> Status:
    if run is None:
        return Status("Write a player in Python.", "Edit the code, and press Run.")
    if run.grade:
        rating = f"Rating {run.grade.rating} ± {run.grade.margin}"
        lead = run.grade.likeness if run.code == code else "before your latest changes"
        return Status(words.sentence(lead), rating)
    if run.fault:
        return Status("", "The run has stopped.", run.game.to_move if run.game.moves else None)
    if run.is_going and not run.is_loaded:
        return Status("", "Starting your bot…", busy=True)
    if run.plan.mode is Mode.CLIMB:
        return Status("", "Climbing the ladder…" if run.is_going else "Stopped.", busy=run.is_going)
    game, colour = run.game, colour_in_focus(run.game)
    last_mover = _name(run, game.to_move.other)
    lead = f"{last_mover} played column {game.moves[-1] + 1}." if game.moves else ""
    if game.outcome:
        winner = _name(run, colour) if colour else ""
        result = {"": "It is a draw.", "You": "You win!"}.get(winner, f"{winner} wins.")
        return Status(lead, result, colour)
    if not run.is_going:
        return Status(lead, "Stopped.")
    if run.is_persons_turn:
        return Status(lead, "Your turn.", colour)
    return Status(lead, f"{_name(run, game.to_move)} is thinking…", colour, busy=True)


def _name(run: Run, colour: Colour) -> str:
    if colour is run.plan.bot_colour:
        return "Your bot"
    return "You" if run.plan.mode is Mode.PLAY else OPPONENTS[run.plan.opponent].name


def _climb(run: Run) -> str:
    if run.grade:
        games = len(run.grade.games)
        return f"From {games} games on the ladder. Its moves that kept a win or a draw:"
    if run.climbed is None or run.fault:
        return ""
    last = run.climbed
    return (
        f"Game {last.games}, against {OPPONENTS[last.rival].name}. "
        f"So far: {last.rating} ± {last.margin}."
    )
