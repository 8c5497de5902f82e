"""The choice of puzzles, with the progress in each set."""

from datetime import date

import js

from connect4.coach import puzzles
from connect4.coach.puzzles import Grade
from connect4.ui import dom
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Screen


class PuzzlesScreen(Screen):
    name = "puzzles"

    def render(self) -> str:
        saves = self.context.saves
        solved = saves.solved()
        daily = puzzles.daily(_today().toordinal())
        state = "solved" if daily.moves in solved else daily.grade
        route = Route.to(ScreenId.PUZZLE, daily.moves, daily="yes")
        _fill("daily", route, f"Win in {daily.puzzle.length} · {state}")

        sets = {
            grade.value: [entry.moves for entry in puzzles.collection() if entry.grade is grade]
            for grade in Grade
        }
        sets["own"] = [str(puzzle.game) for puzzle in saves.own_puzzles()]
        for name, members in sets.items():
            done = len(solved.intersection(members))
            route = Route.to(ScreenId.PUZZLE, puzzles.next_unsolved(members, solved))
            _fill(name, route, f"{done} of {len(members)} solved")
        dom.by_id("puzzles-own").hidden = not sets["own"]
        return "Puzzles"


def _fill(name: str, route: Route, progress: str) -> None:
    link = dom.by_id(f"puzzles-{name}")
    link.href = route.url
    dom.set_text(link.lastElementChild, progress)


def _today() -> date:
    """By the device's own time zone."""
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())
