"""The markup of one game in a list."""

from connect4.features.records import view
from connect4.features.records.view import Action
from connect4.players.match import Match
from connect4.ui import dates, dom, match_routes
from connect4.ui.elements import Element


def create(copies: list[Match]) -> Element:
    match, *others = copies
    row = view.row(match, dates.day_of(match.ended or match.began))
    parts = (dom.create("b", row.heading), " ", dom.create("small", row.facts))
    name = f"game-{match.id}"
    if row.route:
        verb = dom.create("span", row.verb)
        main = dom.create("a", *parts, " ", verb, id=name, href=row.route.url, class_="choice")
    else:
        main = dom.create("div", *parts, id=name, class_="choice", tabindex=-1)
    delete = dom.create(
        "button",
        class_="icon quiet delete",
        title="Delete this game",
        aria_label="Delete this game",
        aria_describedby=name,
        data_action=Action.DELETE,
        data_value=match.id,
    )
    item = dom.create("li", main, delete)
    if others:
        links = (_other_copy(copy, number) for number, copy in enumerate(others, start=1))
        item.append(dom.create("div", *links, class_="extras"))
    return item


def _other_copy(copy: Match, number: int) -> Element:
    if copy.is_over and (review := match_routes.review(copy)):
        return dom.create("a", view.other_copy(copy), href=review.url)
    value = f"{copy.id} {number}"
    return dom.create("button", view.other_copy(copy), data_action=Action.REOPEN, data_value=value)
