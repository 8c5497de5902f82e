"""The records, and the list of past games."""

import js

from connect4.features.play.view import review_link
from connect4.players.match import Match
from connect4.ui import dom, match_words
from connect4.ui.context import Context
from connect4.ui.routes import Route
from connect4.ui.screen import Actions, Screen

PAGE = 20


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        self._list = dom.by_id("past-games")
        self._limit = PAGE
        self._games: list[Match] = []
        self._listed: list[Match] | None = None

    def refresh(self) -> None:
        """Going through every past game is slow, so it is no part of `render`."""
        saves = self.context.saves
        for level, record in saves.records().items():
            figures = (record.best or "–", record.won, record.drawn, record.lost)
            cells = dom.find(dom.by_id(f"record-{level}"), "td")
            for cell, figure in zip(cells, figures, strict=True):
                dom.set_text(cell, str(figure))
        self._games = saves.past_games()
        super().refresh()

    def render(self) -> str:
        wanted = self._games[: self._limit]
        if wanted != self._listed:  # else the focus would be lost for nothing
            self._listed = wanted
            self._list.replaceChildren(*map(_row, wanted))
        dom.by_id("no-past-games").hidden = bool(self._games)
        dom.by_id("more-games").hidden = len(self._games) <= self._limit
        return "Records"

    def actions(self) -> Actions:
        return {"more": self._show_more}

    def _show_more(self) -> None:
        self._limit += PAGE
        self.context.render()
        self._list.children[self._limit - PAGE].firstElementChild.focus()


def _row(match: Match) -> dom.Element:
    when = js.Date.new(match.time * 1000).toLocaleDateString(
        "en-GB", dom.options(dateStyle="medium")
    )
    result = match_words.summary(match) if match.is_over else "Not finished"
    facts = [
        match_words.opponent(match),
        *["assisted"] * bool(match.assisted and match.level),
        when,
    ]
    parts = (dom.create("b", result), " ", dom.create("small", " · ".join(facts)))
    if url := review_link(match):
        link = dom.create("a", *parts, " ", dom.create("span", "Review"), href=url, class_="choice")
        return dom.create("li", link)
    return dom.create("li", dom.create("div", *parts, class_="choice", tabindex=-1))
