"""The addresses at which the coach shows a win, and teaches its theme."""

from connect4.coach import course
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.language import _
from connect4.rules import GameError, notation
from connect4.ui.routes.game_routes import linked_names, name_details
from connect4.ui.routes.route import Route, ScreenId

_NOWHERE = Route()
EMPTY_BOARD = "0"  # stands for the moves of a puzzle that has none. With no subject, one is picked


def to_puzzle(moves: str, **details: object) -> Route:
    return Route.to(ScreenId.PUZZLE, moves or EMPTY_BOARD, **details)


def voice_details(voice: Voice) -> dict[str, object]:
    """Return the details of an address that say who is "you", and what the sides are called."""
    return {"you": voice.person, **name_details(voice.names)}


def linked_voice(route: Route) -> Voice:
    """Raises `GameError` if a name is too long."""
    return Voice(route.colour("you"), linked_names(route))


def to_win(screen: ScreenId, win: Win, voice: Voice, **details: object) -> Route:
    line = notation.digits(win.line)
    return Route.to(screen, win.start, line=line, **voice_details(voice), **details)


def linked_win(route: Route) -> Win:
    """Return the win in an address. Raises `GameError` unless the rules bear it out."""
    start = notation.from_digits(route.subject)
    end = notation.from_digits(route.subject + route.details.get("line", ""))
    win = Win(start, end.moves[len(start.moves) :])
    if not win.is_sound:
        # Translators: "its" is a link's.
        raise GameError(_("its moves do not lead to a win"))
    return win


def show_link(win: Win | None, voice: Voice, origin: Route = _NOWHERE) -> str:
    return to_win(ScreenId.SHOW_ME, win, voice).leading_back_to(origin).url if win else ""


def escape_link(win: Win | None, voice: Voice, origin: Route = _NOWHERE) -> str:
    """Return where the losing side can be played. Its winner is not offered that."""
    if win is None or win.end.is_won or win.winner is voice.person:
        return ""
    return to_win(ScreenId.ESCAPE, win.proof, voice).leading_back_to(origin).url


def lesson_link(theme: Theme | None) -> str:
    return Route(ScreenId.LESSON, course.lesson_on(theme).id).url if theme else ""


def lesson_label(theme: Theme | None) -> str:
    return _("Lesson: {title}", title=course.lesson_on(theme).title) if theme else ""
