"""The list of lessons, with the progress in each."""

from connect4.features.lesson_list import view
from connect4.language import Message
from connect4.storage.progress import StoredProgress
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import LinksScreen


class LessonListScreen(LinksScreen):
    title = Message("Lessons")

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(
            context, route, lambda: view.paint(StoredProgress(context.saves).learned())
        )
