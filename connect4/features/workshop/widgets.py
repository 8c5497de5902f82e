"""The parts of the workshop's panel that a `Display` cannot describe: its lists, and the grade."""

from connect4.features.workshop import view
from connect4.features.workshop.run import Mode, Plan
from connect4.features.workshop.state import Workshop
from connect4.rules import Colour
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Details, Element, Field


class Choices:
    """The lists from which a bot and a plan are chosen."""

    def __init__(self) -> None:
        plan = dom.by_id("workshop-plan")
        self._mode, self._opponent, self._colour = dom.find_all(plan, "select", Field)
        self._listed: list[tuple[str, str]] | None = None

    @property
    def plan(self) -> Plan:
        return Plan(Mode(self._mode.value), self._opponent.value, Colour(self._colour.value))

    def show(self, shop: Workshop) -> None:
        if (own := [(bot.id, bot.name) for bot in shop.own_bots]) != self._listed:
            self._listed = own
            for group in dom.by_id("workshop-own-bots"), dom.by_id("workshop-rivals"):
                group.hidden = not own
                group.replaceChildren(*(dom.create("option", name, value=key) for key, name in own))
        dom.by_id("workshop-bot", Field).value = shop.bot_id
        plan = shop.plan
        self._mode.value = plan.mode
        self._opponent.value, self._opponent.hidden = plan.opponent, plan.mode is not Mode.WATCH
        self._colour.value, self._colour.hidden = plan.bot_colour, plan.mode is Mode.CLIMB


class GradePanel:
    """The grade. It unfolds when it is the latest news, and folds when a run begins."""

    def __init__(self) -> None:
        self._details = dom.by_id("workshop-grade", Details)
        self._rows: list[view.MistakeRow] | None = None
        self._news: object = None

    def show(self, shop: Workshop) -> None:
        self._details.hidden = view.shown_grade(shop) is None
        news = shop.grade if view.leads_with_grade(shop) else None
        if news != self._news:
            self._news, self._details.open = news, news is not None
        if (rows := view.mistakes(shop)) != self._rows:
            self._rows = rows
            dom.by_id("workshop-mistakes").replaceChildren(*map(_mistake_item, rows))


def _mistake_item(row: view.MistakeRow) -> Element:
    parts = dom.create("b", row.title), " ", dom.create("small", row.reason)
    return dom.create("li", dom.create("a", *parts, href=row.url, class_="choice"))
