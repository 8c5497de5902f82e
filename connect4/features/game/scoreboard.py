"""Puts on the page what a `Display` has no place for: the cards' pictures, and the moves."""

from dataclasses import replace

from connect4.features.game import cards
from connect4.features.game.cards import Player, Step
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.players.seats import PERSON
from connect4.rules import Colour, Column
from connect4.ui.board import badge
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Field


class Scoreboard:
    def __init__(self, root: Element) -> None:
        self._root, self._clock = root, dom.by_id("game-clock", Field)
        self._cards = dom.find_all(root, ".player")
        self._result = dom.by_id("result")
        self._steps = {Step(dom.data(e, "step")): e for e in dom.find_all(root, "[data-step]")}
        self._list = dom.by_id("played")
        self._players: list[Player] = []
        self._moves: tuple[Column, ...] = ()
        self._list.replaceChildren()

    def show(self, play: Play, standing: Standing) -> None:
        local, players = play.local, cards.players(replace(play.local, clock=play.clock), standing)
        self._clock.hidden = not play.can_set_clock
        self._clock.value = str(local.clock.minutes if local.clock else 0)
        self._root.classList.toggle("timed", local.clock is not None)
        if players != self._players:
            self._players = players
            for card, player in zip(self._cards, players, strict=True):
                _show_player(card, player)
        self._result.hidden = not local.is_over
        if local.is_over:
            self._result.classList.toggle("win", cards.is_good_news(local))
            badge.show(self._result, local.seats.opponent or PERSON)
            next_step = cards.next_step(local, standing)
            for step, button in self._steps.items():
                button.classList.toggle("primary", step is next_step)
        self._show_moves(local.game.moves)

    def _show_moves(self, moves: tuple[Column, ...]) -> None:
        if moves[: len(self._moves)] != self._moves:
            self._list.replaceChildren()
            self._moves = ()
        for index in range(len(self._moves), len(moves)):
            colour = Colour.of_move(index)
            spoken = dom.create("span", f"{colour}, column ", class_="spoken")
            disc = dom.create("i", class_=f"disc {colour}")
            self._list.append(dom.create("li", disc, spoken, str(moves[index] + 1)))
        self._moves = moves


def _show_player(card: Element, player: Player) -> None:
    badge.show(card, player.seat)
    card.setAttribute("aria-current", "true" if player.is_to_move else "false")
    dom.find(card, ".disc").className = f"disc {player.colour}"
    dom.fill(card, "b, .spoken, small, p", player.texts)
