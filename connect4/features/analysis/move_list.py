"""The list of a study's moves, with its variations set in under the moves that they replace."""

from collections.abc import Iterator

from connect4.coach.verdicts import Verdict
from connect4.features.analysis.state import Analysis
from connect4.features.analysis.view import Action, which
from connect4.rules import Colour, notation
from connect4.rules.study import Branches, Line
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element


class MoveList:
    """Only the current move takes the Tab key. The arrow keys reach the others."""

    def __init__(self) -> None:
        self._root = dom.by_id("study-moves")
        self._lines: tuple[Line, ...] | None = None
        self._buttons: dict[Line, Element] = {}
        self._drawn: dict[Line, object] = {}
        self._current: Line | None = None

    def show(self, analysis: Analysis) -> None:
        study, had_focus = analysis.study, self._root.matches(":focus-within")
        if is_rebuilt := study.lines != self._lines:
            self._lines, self._buttons, self._drawn = study.lines, {}, {}
            self._root.replaceChildren(*self._items((), study.tree))
            self._root.hidden = not self._buttons
        tab_stop = analysis.move or study.lines[0][:1]
        for move, button in self._buttons.items():
            judged, is_current = analysis.verdicts.get(move), move == analysis.move
            is_set_up, has_note = study.is_set_up(move), move in study.notes
            shown = judged, is_current, is_set_up, has_note, move == tab_stop
            if shown == self._drawn.get(move):
                continue
            self._drawn[move] = shown
            label = "set up" if is_set_up else judged.label if judged else "…"
            verdict = judged.verdict if judged and not is_set_up else Verdict.BEST
            name = f"{which(move)}, column {move[-1] + 1}, {label}{', with a note' * has_note}"
            button.className = f"{verdict} {'noted' * has_note}"
            button.setAttribute("aria-label", name)
            button.setAttribute("aria-current", str(is_current).lower())
            button.setAttribute("tabindex", "0" if move == tab_stop else "-1")
            dom.set_text(dom.find(button, "b"), label)
        if (is_rebuilt or analysis.move != self._current) and tab_stop:
            self._reveal(self._buttons[tab_stop], had_focus)
        self._current = analysis.move

    def _items(self, way: Line, branches: Branches) -> Iterator[Element]:
        while branches:
            (main, onward), *others = branches.items()
            yield dom.create("li", self._button((*way, main)), class_=Colour.of_move(len(way)))
            for column, after in others:
                moves = dom.create("ol", *self._items(way, {column: after}), aria_label="Variation")
                yield dom.create("li", moves, class_="variation")
            way, branches = (*way, main), onward

    def _button(self, move: Line) -> Element:
        turn, is_yellows = divmod(len(move) - 1, 2)
        self._buttons[move] = dom.create(
            "button",
            dom.create("small", data_shows=f"{turn + 1}{'…' if is_yellows else '.'}"),
            dom.create("span", data_shows=move[-1] + 1),
            dom.create("b"),
            data_action=Action.GO_TO,
            data_value=notation.digits(move),
        )
        return self._buttons[move]

    def _reveal(self, button: Element, takes_focus: bool) -> None:
        """Only the list scrolls. `scrollIntoView` would take the page along, and hide the board."""
        inner, outer = button.getBoundingClientRect(), self._root.getBoundingClientRect()
        self._root.scrollTop += min(
            inner.top - outer.top - 4, max(inner.bottom - outer.bottom + 4, 0)
        )
        if takes_focus:
            button.focus(dom.options(preventScroll=True))
