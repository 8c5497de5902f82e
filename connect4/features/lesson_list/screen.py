"""The list of lessons, with the progress in each."""

from connect4.coach import course
from connect4.features.lesson_list import view
from connect4.storage.progress import LEARNED
from connect4.ui.browser import dom
from connect4.ui.loop import Reader, Snapshot
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import NoAction, Screen


class LessonListScreen(Screen[Snapshot[set[str]], NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        session = Reader(lambda: Snapshot(context.saves.names(LEARNED)))
        super().__init__(context, route, session.read(), session)

    def render(self) -> str:
        learned = self.state.value
        for lesson in course.LESSONS.values():
            link = dom.by_id(f"lesson-{lesson.id}")
            link.classList.toggle("primary", lesson is course.next_lesson(learned))
            link.classList.toggle("done", not lesson.steps_left(learned))
            dom.set_text(dom.find(link, "small"), view.progress(lesson, learned))
        return "Lessons"
