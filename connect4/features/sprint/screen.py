"""A Sprint, with its clock."""

from connect4.coach import sprint
from connect4.features.sprint import view
from connect4.features.sprint.session import SprintSession
from connect4.features.sprint.state import Sprint
from connect4.features.sprint.view import Action
from connect4.rules import Column
from connect4.storage.progress import best_sprint
from connect4.ui.browser import dates, dom
from connect4.ui.browser.history import absolute
from connect4.ui.dialogs.share.link_box import RESULT, LinkBox
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen


class SprintScreen(BoardScreen[Sprint, Action]):
    actions = Action
    display_of = staticmethod(view.display)

    def __init__(self, context: Context, route: Route) -> None:
        sprint.pool()  # read now, and not once the clock runs
        state = Sprint.open(route, best_sprint(context.saves), dates.now())
        super().__init__(context, route, state, SprintSession(context.saves))
        self._box = LinkBox(dom.find(self.root, ".link-box"))
        self._box.show(None)
        self._timer = 0  # counts up, so that only the latest timer acts

    def render(self) -> str:
        self._timer = timer = self._timer + 1
        if self.state.is_running:
            dom.later(self.state.wakes_in / 1000, lambda: self._tick(timer))
        return super().render()

    def close(self) -> None:
        super().close()
        self._timer += 1

    def drop(self, column: Column) -> None:
        self.apply(lambda state: state.at(dates.now()).drop(column))

    def act(self, action: Action, value: str) -> None:
        if action is Action.BEGIN:
            self._box.show(None)
            self.apply(lambda state: state.begin(dates.now()))
            self.focus()
        elif action is Action.SHARE:
            link = absolute(Route(ScreenId.SPRINT).url)
            self._box.show_text(f"{view.shared_result(self.state)}\n{link}")
            self._box.copy(RESULT)

    def _tick(self, timer: int) -> None:
        if timer == self._timer:
            self.apply(lambda state: state.at(dates.now()))
