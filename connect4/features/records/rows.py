"""The markup of one game or study in a list."""

from connect4.features.records import view
from connect4.features.records.state import GameRow, Section
from connect4.features.records.view import Action, Row
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.storage.studies import KeptStudy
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


def of_game(game: GameRow) -> Element:
    local, *others = game.copies
    row = view.row(local, dates.day_of(local.ended or local.began))
    value = f"{Section.FINISHED if local.is_over else Section.UNFINISHED} {local.id}"
    item = _item(row, "game", value, Action.DELETE, reopens=game.is_behind_its_end)
    if others:
        links = (_other_copy(copy, f"{value} {n}") for n, copy in enumerate(others, start=1))
        item.append(dom.create("div", *links, class_="extras"))
    return item


def _item(row: Row, noun: str, value: str, deletion: Action, *, reopens: bool = False) -> Element:
    """Return a row. `reopens` makes it a button, as only a press may change which copy opens."""
    facts = (dom.create("b", row.heading), " ", dom.create("small", row.facts))
    parts, name = (*facts, " ", dom.create("span", row.verb)), f"{noun}-{value}".replace(" ", "-")
    if reopens:
        main = dom.create("button", *parts, data_action=Action.REOPEN, data_value=f"{value} 0")
    elif row.route:
        main = dom.create("a", *parts, href=row.route.url)
    else:
        main = dom.create("div", *facts, tabindex=-1)
    main.id, main.className = name, "choice"
    delete = dom.create(
        "button",
        class_="icon quiet delete",
        title=f"Delete this {noun}",
        aria_label=f"Delete this {noun}",
        aria_describedby=name,
        data_action=deletion,
        data_value=value,
    )
    return dom.create("li", main, delete)


def _other_copy(copy: LocalGame, value: str) -> Element:
    if copy.is_over and (review := game_routes.review(copy)):
        name = f"copy-{value}".replace(" ", "-")
        return dom.create("a", view.other_copy(copy), id=name, href=review.url)
    return dom.create("button", view.other_copy(copy), data_action=Action.REOPEN, data_value=value)
