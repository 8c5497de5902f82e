"""The markup of one game or study in a list."""

from connect4.features.records import view
from connect4.features.records.view import Action, Row
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.storage.study_formats import KeptStudy
from connect4.ui.browser import dates, dom
from connect4.ui.browser.elements import Element
from connect4.ui.routes import game_routes


def of_study(kept: KeptStudy) -> Element:
    row = view.study_row(kept, dates.day_of(kept.time // 1000))
    return _item(row, "study", kept.id, Action.DELETE_STUDY)


def of_friend_game(scored: tuple[FriendGame, str]) -> Element:
    game, score = scored
    row = view.friend_row(game, score, dates.day_of(game.changed))
    return _item(row, "game", game.id, Action.DELETE_FRIEND_GAME)


def of_game(copies: list[LocalGame]) -> Element:
    local, *others = copies
    row = view.row(local, dates.day_of(local.ended or local.began))
    item = _item(row, "game", local.id, Action.DELETE)
    if others:
        links = (_other_copy(copy, number) for number, copy in enumerate(others, start=1))
        item.append(dom.create("div", *links, class_="extras"))
    return item


def _item(row: Row, noun: str, own_id: str, deletion: Action) -> Element:
    parts = (dom.create("b", row.heading), " ", dom.create("small", row.facts))
    name = f"{noun}-{own_id}"
    if row.route:
        verb = dom.create("span", row.verb)
        main = dom.create("a", *parts, " ", verb, id=name, href=row.route.url, class_="choice")
    else:
        main = dom.create("div", *parts, id=name, class_="choice", tabindex=-1)
    delete = dom.create(
        "button",
        class_="icon quiet delete",
        title=f"Delete this {noun}",
        aria_label=f"Delete this {noun}",
        aria_describedby=name,
        data_action=deletion,
        data_value=own_id,
    )
    return dom.create("li", main, delete)


def _other_copy(copy: LocalGame, number: int) -> Element:
    if copy.is_over and (review := game_routes.review(copy)):
        name = f"copy-{number}-{copy.id}"
        return dom.create("a", view.other_copy(copy), id=name, href=review.url)
    value = f"{copy.id} {number}"
    return dom.create("button", view.other_copy(copy), data_action=Action.REOPEN, data_value=value)
