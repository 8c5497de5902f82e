"""The end of a round."""

from connect4.features.round import view
from connect4.language import Message
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import LinksScreen


class RoundScreen(LinksScreen):
    title = Message("End of the round")

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, lambda: view.paint(route))
