"""The place Learn."""

from connect4.features.learn import view
from connect4.language import Message
from connect4.ui.browser import dates
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import LinksScreen


class LearnScreen(LinksScreen):
    title = Message("Learn", context="place")

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, lambda: view.paint(context.saves, dates.now()))
