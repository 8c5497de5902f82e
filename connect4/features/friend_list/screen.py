"""The place Friends."""

from datetime import date

from connect4.features.friend_list import view
from connect4.features.friend_list.view import Lists
from connect4.language import _
from connect4.ui.browser import dom
from connect4.ui.loop import Reader, Snapshot
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.row_list import RowList
from connect4.ui.shell.screen import NoAction, Screen


class FriendListScreen(Screen[Snapshot[Lists], NoAction]):
    actions = NoAction

    def __init__(self, context: Context, route: Route) -> None:
        session = Reader(lambda: Snapshot(view.lists(context.friends.all(), date.fromtimestamp)))
        super().__init__(context, route, session.read(), session)
        self._lists = {name: RowList(dom.by_id(name)) for name in view.MOST}

    def render(self) -> str:
        for name, rows in self.state.value.items():
            self._lists[name].show(rows)
        has_any = any(self.state.value.values())
        dom.paint(
            {"#no-friends": {"hidden": has_any}, "#all-with-friends": {"hidden": not has_any}}
        )
        return _("Friends")
