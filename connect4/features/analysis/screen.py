"""The analysis board."""

from collections.abc import Callable
from functools import cache, partial

from connect4.features.analysis import view
from connect4.features.analysis.move_list import MoveList
from connect4.features.analysis.paste_box import PasteBox
from connect4.features.analysis.session import StudySession, keep
from connect4.features.analysis.state import Analysis
from connect4.features.analysis.view import Action
from connect4.rules import CELLS, notation
from connect4.storage.openings import Openings
from connect4.ui.browser import dates, dom, local_storage
from connect4.ui.browser.elements import Field, KeyEvent
from connect4.ui.display import Display
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import BoardScreen
from connect4.ui.slices import run_in_slices

VARIATION_KEYS = {"ArrowUp": -1, "ArrowDown": 1}


class AnalysisScreen(BoardScreen[Analysis, Action]):
    actions = Action
    events = {
        Action.FIRST: lambda analysis: analysis.step(-CELLS),
        Action.PREVIOUS: lambda analysis: analysis.step(-1),
        Action.NEXT: lambda analysis: analysis.step(1),
        Action.LAST: lambda analysis: analysis.step(CELLS),
        Action.BACK_TO_THE_GAME: Analysis.back_to_the_game,
        Action.PROMOTE: Analysis.promote,
        Action.THREATS: Analysis.switch_threats,
    }
    keys = {
        "home": Action.FIRST,
        "arrowleft": Action.PREVIOUS,
        "arrowright": Action.NEXT,
        "end": Action.LAST,
    }

    def __init__(self, context: Context, route: Route) -> None:
        session = StudySession(context.saves)
        analysis, note = session.open(route)
        super().__init__(context, route, analysis, session)
        if note:
            context.notices.show(Topic.LINK, note)
        self._list, self._paste = MoveList(), PasteBox(context)
        self._note, self._name = dom.by_id("study-note", Field), dom.by_id("study-name", Field)
        self._name.value = study_routes.name(analysis.study)
        self._noted: object = None  # the move and the note that the field was last given
        self._openings = _openings(context)
        self._stop_counting: Callable[[], None] = lambda: None

    def display(self) -> Display[Action]:
        return view.display(self.state, self._openings)

    def render(self) -> str:
        move = self.state.move
        note = self.state.study.notes.get(move, "")
        if (move, note) != self._noted and note != self._note.value.strip():
            self._note.value = note
        self._noted = move, note
        title = super().render()
        self._list.show(self.state)
        return title

    def opened(self) -> None:
        super().opened()
        self.context.history.update()

    def history_changed(self) -> None:
        self._stop_counting()
        if not self.context.history.is_loading:
            self._stop_counting = run_in_slices(
                self._openings.update(), dom.later, lambda _: self.context.render()
            )

    def typed(self, field: Field) -> None:
        if field == self._note:
            self.apply(lambda analysis: analysis.write_note(field.value))
        self._paste.show_error("")

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.GO_TO:
                self.apply(lambda analysis: analysis.go_to(notation.from_digits(value).moves))
            case Action.DELETE:
                self._delete()
            case Action.PLAY_FROM_HERE:
                self.context.new_game.open(self.state.game)
            case Action.SHARE:
                self.context.share(self.state.game, self.state.study)
            case Action.KEEP:
                local_storage.ask_to_persist()
                self.apply(lambda analysis: keep(analysis, self._name.value, dates.now()))
            case Action.PASTE:
                self._paste.open()
            case Action.IMPORT:
                self.context.open_import()
            case _:
                super().act(action, value)

    def press_key(self, event: KeyEvent) -> None:
        """Walk the study with the arrows. Tab and the digits still reach every column."""
        if event.key in VARIATION_KEYS and self.state.switch_variation(1) is not self.state:
            event.preventDefault()
            self.apply(lambda analysis: analysis.switch_variation(VARIATION_KEYS[event.key]))
        else:
            super().press_key(event)

    def _delete(self) -> None:
        move = self.state.move
        delete = partial(self.apply, lambda analysis: analysis.delete(move))
        if question := view.before_deleting(self.state.study, move):
            self.context.question.ask(question, delete)
        else:
            delete()


@cache
def _openings(context: Context) -> Openings:
    """Return the page's one `Openings`, so that each game is read only once."""
    return Openings(context.games, context.history.history)
