"""The addresses at which the coach shows a win, and teaches its theme."""

from connect4.coach import course
from connect4.coach.themes import Theme
from connect4.coach.wins import Win
from connect4.rules import GameError, notation
from connect4.ui.routes.route import Route, ScreenId


def to_win(screen: ScreenId, win: Win, **details: object) -> Route:
    return Route.to(screen, win.start, line=notation.digits(win.line), **details)


def linked_win(route: Route) -> Win:
    """Return the win in an address. Raises `GameError` unless the rules bear it out."""
    start = notation.from_digits(route.subject)
    end = notation.from_digits(route.subject + route.details.get("line", ""))
    win = Win(start, end.moves[len(start.moves) :])
    if not win.is_sound:
        raise GameError("its moves do not lead to a win")
    return win


def links(
    win: Win | None, theme: Theme | None, *, show: bool = True, origin: Route | None = None
) -> dict[str, str]:
    """Return a win's links, by their `data-link`. A win at once has only that to its lesson."""
    found = {"lesson": Route(ScreenId.LESSON, course.lesson_on(theme).id).url} if theme else {}
    if win and not win.end.is_won:
        routes = {"show": to_win(ScreenId.SHOW_ME, win)} if show else {}
        routes["escape"] = to_win(ScreenId.ESCAPE, win.proof)
        found |= {name: to.leading_back_to(origin or Route()).url for name, to in routes.items()}
    return found


def lesson_label(theme: Theme | None) -> str:
    return f"Lesson: {course.lesson_on(theme).title}" if theme else ""
