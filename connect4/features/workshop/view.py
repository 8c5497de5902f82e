"""What the workshop shows."""

from enum import StrEnum, auto
from typing import NamedTuple

from connect4 import words
from connect4.api import grading
from connect4.features.workshop.run import Mode, Run
from connect4.features.workshop.state import Workshop
from connect4.language import _, pgettext
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game
from connect4.storage.bot_grades import BotGrade
from connect4.storage.bots import LONGEST_CODE, Bot
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words.question import Question

CHANGED = "The code has changed since this grade."


class Action(StrEnum):
    RUN = auto()
    STOP = auto()
    GO_TO_LINE = auto()
    RENAME = auto()  # asks for the name
    SAVE_NAME = auto()
    DUPLICATE = auto()
    OPEN_FILE = auto()
    DOWNLOAD = auto()
    DELETE = auto()


class MistakeRow(NamedTuple):
    title: str
    reason: str
    url: str


def display(shop: Workshop) -> Display[Action]:
    run, grade, go_to_line = shop.run, shown_grade(shop), _go_to_line(shop)
    game = run.game if run else Game()
    texts = {"saving": _saving(shop), "line": go_to_line}
    if run:
        texts |= {"output": run.output.rstrip("\n"), "climb": _climb(run)}
    if run and run.fault:
        texts |= {"fault": run.fault.message, "traceback": run.fault.traceback}
    if grade:
        texts |= _grade_texts(shop, grade)
    can_analyse = run and game.moves and not (run.is_going or run.is_graded)
    return Display(
        title="Bot workshop",
        scene=Scene(game, takes_moves=bool(run and run.is_persons_turn)),
        status=_status(shop),
        route=shop.route,
        texts=texts,
        actions=offered(
            {
                Action.RUN: True,
                Action.STOP: shop.is_running,
                Action.GO_TO_LINE: go_to_line,
                Action.RENAME: not shop.is_example,
                Action.SAVE_NAME: True,
                Action.DUPLICATE: len(shop.bot.code) <= LONGEST_CODE,
                Action.OPEN_FILE: True,
                Action.DOWNLOAD: True,
                Action.DELETE: not shop.is_example,
            }
        ),
        links={"analyse": _analysis(game, shop)} if can_analyse else {},
    )


def has_board(run: Run | None) -> bool:
    """Say whether the board has anything to show. If not, a phone does without it."""
    return bool(run and not run.is_graded and (run.game.moves or run.is_going))


def progress(run: Run | None) -> float | None:
    """Return how far the bot has climbed, from 0 to 1, or None if it is not climbing."""
    if not (run and run.is_going and run.plan.mode is Mode.CLIMB):
        return None
    return (grading.MARGIN / run.climbed.margin) ** 2 if run.climbed else 0


def shown_grade(shop: Workshop) -> BotGrade | None:
    return None if shop.is_running else shop.grade


def leads_with_grade(shop: Workshop) -> bool:
    """Say whether the grade is the latest news. After another run it is folded away."""
    return shop.grade is not None and (shop.run is None or shop.run.is_graded)


def mistakes(shop: Workshop) -> list[MistakeRow]:
    """Return a row for each, which opens the analysis board just after the move, at its verdict."""
    grade = shown_grade(shop)
    found = grade.mistakes if grade else ()
    return [MistakeRow(each.title, each.reason, _analysis(each.game, shop)) for each in found]


def deleting(bot: Bot, has_grade: bool) -> Question:
    """Return the question. It is translated, as the dialog that asks it is the page's."""
    if has_grade:
        # Translators: "Its" is a bot's. A grade is the report on how well it plays.
        detail = _("Its code and its grade will be gone from this device.")
    else:
        # Translators: "Its" is a bot's.
        detail = _("Its code will be gone from this device.")
    title = pgettext("a bot", "Delete {name}?", name=bot.name)
    return Question(title, detail, pgettext("button", "Delete"))


def refusal(file_name: str, cause: object) -> str:
    return f"{words.isolated(file_name)} was not opened. {words.sentence(str(cause))}"


def _analysis(game: Game, shop: Workshop) -> str:
    return Route.to(ScreenId.ANALYSIS, game).leading_back_to(shop.route).url


def _go_to_line(shop: Workshop) -> str:
    """Return the label of the button that shows the fault's line, or "" if there is none."""
    run, faulty = shop.run, shop.faulty_bot
    if not (run and run.fault and run.fault.line and faulty):
        return ""
    label = f"Go to line {run.fault.line}"
    return f"{label} of {words.isolated(faulty.name)}" if run.rival else label


def _grade_texts(shop: Workshop, grade: BotGrade) -> dict[str, str]:
    if leads_with_grade(shop):  # the status has the rating
        summary = "Its grade in detail"
    else:
        summary = f"Last grade: {grade.rating} ± {grade.margin}."
        summary += "" if grade.is_of(shop.bot.code) else f" {CHANGED}"
    phases = {"opening": grade.opening, "middle": grade.middle, "end": grade.end}
    return {
        "grade": summary,
        "games": f"From {grade.games} games on the ladder. Its moves that kept a win or a draw:",
        "mistakes": "Worst mistakes" if grade.mistakes else "It made no mistake",
        **{phase: text.replace(" of", "\nof") for phase, text in phases.items()},
    }


def _saving(shop: Workshop) -> str:
    if len(shop.bot.code) > LONGEST_CODE:
        return f"Not saved: a bot can have {LONGEST_CODE:,} characters. Download it to keep it."
    if shop.run and shop.run.bot.code != shop.bot.code:
        return "The code has changed since the last run. Press Run to try it."
    if shop.is_example:
        return "This is an example. Change it, and it becomes a bot of your own."
    return ""


def _status(shop: Workshop) -> Status:
    run, grade = shop.run, shop.grade
    if grade and leads_with_grade(shop):
        lead = words.sentence(grade.likeness) if grade.is_of(shop.bot.code) else CHANGED
        return Status(lead, f"Rating {grade.rating} ± {grade.margin}")
    if run is None:
        return Status("Write a player in Python.", "Edit the code, and press Run.")
    if run.fault:
        return Status("", "The run has stopped.", run.game.to_move if run.game.moves else None)
    if run.is_going and not run.is_loaded:
        return Status("", "Starting your bots…" if run.rival else "Starting your bot…", busy=True)
    if run.plan.mode is Mode.CLIMB:
        return Status("", "Climbing the ladder…" if run.is_going else "Stopped.", busy=run.is_going)
    return _game_status(run)


def _game_status(run: Run) -> Status:
    game, colour = run.game, colour_in_focus(run.game)
    last_mover = _name(run, game.to_move.other)
    lead = f"{last_mover} played column {game.moves[-1] + 1}." if game.moves else ""
    if game.outcome:
        if colour is None:
            return Status(lead, "It is a draw.")
        is_persons = run.plan.mode is Mode.PLAY and colour is not run.plan.bot_colour
        return Status(lead, "You win!" if is_persons else f"{_name(run, colour)} wins.", colour)
    if not run.is_going:
        return Status(lead, "Stopped.")
    if run.is_persons_turn:
        return Status(lead, "Your turn.", colour)
    return Status(lead, f"{_name(run, game.to_move)} is thinking…", colour, busy=True)


def _name(run: Run, colour: Colour) -> str:
    if source := run.source_of(colour):
        return source.name
    return "You" if run.plan.mode is Mode.PLAY else OPPONENTS[run.plan.opponent].name


def _climb(run: Run) -> str:
    if run.climbed is None or run.fault or run.is_graded:
        return ""
    last = run.climbed
    return (
        f"Game {last.games}, against {OPPONENTS[last.rival].name}. "
        f"So far: {last.rating} ± {last.margin}."
    )
