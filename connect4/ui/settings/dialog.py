"""The settings."""

from dataclasses import replace

from connect4.players.levels import Level
from connect4.players.match import MatchSetup
from connect4.rules import Cell, Colour
from connect4.storage.saves import Saves
from connect4.ui import dom
from connect4.ui.new_game.dialog import NewGameDialog
from connect4.ui.sound import Sound


class SettingsDialog:
    def __init__(self, saves: Saves, new_game: NewGameDialog, sound: Sound) -> None:
        self._saves = saves
        self._new_game = new_game
        self._sound = sound
        self._dialog, self._offer = dom.by_id("settings"), dom.by_id("settings-offer")
        self._level, self._person = dom.by_id("level"), dom.by_id("person")
        self._switch = dom.by_id("sound")
        dom.on(self._level, "change", lambda _: self._change_terms())
        dom.on(self._person, "change", lambda _: self._change_terms())
        dom.on(self._switch, "change", lambda _: self._change_sound())
        dom.on_press(self._offer, "button", lambda _: self._start())
        self.render()

    def open(self) -> None:
        self.render()
        self._offer.hidden = True
        dom.set_text(dom.by_id("backup-result"), "")
        self._dialog.showModal()

    def render(self) -> None:
        settings = self._saves.settings()
        self._level.value, self._person.value = settings.level.value, settings.person.value
        self._switch.checked = self._sound.enabled = settings.sound

    def _change_terms(self) -> None:
        level, person = Level(self._level.value), Colour(self._person.value)
        self._saves.keep_settings(replace(self._saves.settings(), level=level, person=person))
        note = "This applies to your next game."
        if level is Level.PERFECT:
            note += " The first player can still beat Perfect, by playing perfectly."
        self._offer.hidden = False
        dom.set_text(self._offer.firstElementChild, note)
        dom.set_text(self._offer.lastElementChild, f"Start a game against {level.title()}")

    def _change_sound(self) -> None:
        self._saves.keep_settings(replace(self._saves.settings(), sound=self._switch.checked))
        self.render()
        self._sound.unlock()
        self._sound.landing(Cell(0, 0))

    def _start(self) -> None:
        settings = self._saves.settings()
        self._new_game.request(MatchSetup(settings.level, settings.person))
