"""The place You."""

from connect4.features.you import view
from connect4.features.you.session import YouSession
from connect4.features.you.state import You
from connect4.language import pgettext
from connect4.ui.browser import dom
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import NoAction, Screen


class YouScreen(Screen[You, NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        self._session = YouSession(context.history)
        super().__init__(context, route, self._session.load(You()), self._session)

    def render(self) -> str:
        dom.paint(view.paint(self.state))
        return pgettext("place", "You")

    def opened(self) -> None:
        super().opened()
        self.context.history.update()

    def saves_changed(self) -> None:
        """Wait for the history, which is updated next."""

    def history_changed(self) -> None:
        self.loop.refresh()
        if not self.context.history.is_loading:
            dom.later(0, lambda: self.apply(self._session.load_recent))
