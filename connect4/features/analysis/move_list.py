"""The list of a study's moves, with its variations set in under the moves that they replace."""

from collections.abc import Iterator

from connect4.coach.verdicts import Verdict
from connect4.features.analysis.state import Analysis
from connect4.features.analysis.view import Action, which
from connect4.language import _, pgettext
from connect4.rules import Colour, notation
from connect4.rules.study import Branches, Line
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element


class MoveList:
    """Draws only what has changed, as a large study is shown again at each of its verdicts.

    Only the current move takes the Tab key. The arrow keys reach the others.
    """

    def __init__(self) -> None:
        self._root = dom.by_id("study-moves")
        self._shown: Analysis | None = None
        self._buttons: dict[Line, Element] = {}
        self._items: dict[Line, Element] = {}  # the list item around each button
        self._drawn: dict[Line, object] = {}

    def show(self, analysis: Analysis) -> None:
        before, self._shown = self._shown, analysis
        study, had_focus = analysis.study, self._root.matches(":focus-within")
        is_same_study = before is not None and before.study is study
        if is_rebuilt := not (before and (is_same_study or before.study.lines == study.lines)):
            self._root.replaceChildren(*self._list((), study.tree))
            self._root.hidden = not study.tree
        if before and is_same_study:
            judged = (each.move for each in analysis.verdicts.since(before.verdicts))
            stale = {*judged, _tab_stop(before), _tab_stop(analysis)}
        else:
            stale = study.moves_from(())
        for move in stale:
            if move in self._buttons:
                self._draw(analysis, move)
        if study.tree and (is_rebuilt or (before and before.move != analysis.move)):
            self._reveal(self._buttons[_tab_stop(analysis)], had_focus)

    def _draw(self, analysis: Analysis, move: Line) -> None:
        judged, is_set_up = analysis.verdicts.get(move), analysis.study.is_set_up(move)
        has_note, is_tab_stop = move in analysis.study.notes, move == _tab_stop(analysis)
        shown = judged, is_set_up, has_note, is_tab_stop, move == analysis.move
        if shown == self._drawn.get(move):
            return
        self._drawn[move], button = shown, self._buttons[move]
        label = judged.label if judged else "…"
        if is_set_up:
            # Translators: it was not played, but only leads to a position. Room is tight.
            label = pgettext("a move", "set up")
        verdict = judged.verdict if judged and not is_set_up else Verdict.BEST
        name = _("{name}'s move {number}, column {column}", column=move[-1] + 1, **which(move))
        spoken = [name, label, _("with a note")] if has_note else [name, label]
        button.className = f"{verdict} {'noted' * has_note}"
        button.setAttribute("aria-label", ", ".join(spoken))
        button.setAttribute("aria-current", str(move == analysis.move).lower())
        button.setAttribute("tabindex", "0" if is_tab_stop else "-1")
        dom.set_text(dom.find(button, "b"), label)

    def _list(self, way: Line, branches: Branches) -> Iterator[Element]:
        while branches:
            (main, onward), *others = branches.items()
            yield self._item((*way, main))
            for column, after in others:
                items = self._list(way, {column: after})
                moves = dom.create("ol", *items, aria_label=_("Variation"))
                yield dom.create("li", moves, class_="variation")
            way, branches = (*way, main), onward

    def _item(self, move: Line) -> Element:
        """Return the move's list item, which is made once and reused when the list is rebuilt."""
        if move not in self._items:
            turn, is_yellows = divmod(len(move) - 1, 2)
            button = self._buttons[move] = dom.create(
                "button",
                dom.create("small", data_shows=f"{turn + 1}{'…' if is_yellows else '.'}"),
                dom.create("span", data_shows=move[-1] + 1),
                dom.create("b"),
                data_action=Action.GO_TO,
                data_value=notation.digits(move),
            )
            self._items[move] = dom.create("li", button, class_=Colour.of_move(len(move) - 1))
        return self._items[move]

    def _reveal(self, button: Element, takes_focus: bool) -> None:
        """Scroll the list to a button. `scrollIntoView` would move the page and hide the board."""
        inner, outer = button.getBoundingClientRect(), self._root.getBoundingClientRect()
        self._root.scrollTop += min(
            inner.top - outer.top - 4, max(inner.bottom - outer.bottom + 4, 0)
        )
        if takes_focus:
            button.focus(dom.options(preventScroll=True))


def _tab_stop(analysis: Analysis) -> Line:
    """Return the current move or, on the empty board, the first one."""
    return analysis.move or analysis.study.lines[0][:1]
