"""The settings."""

from collections.abc import Callable
from dataclasses import replace

from connect4.players.match import MatchSetup
from connect4.players.registry import OPPONENTS, PERFECT
from connect4.rules import Cell, Colour
from connect4.storage.kinds import SETTINGS
from connect4.ui import dom
from connect4.ui.context import Context
from connect4.ui.elements import Dialog, Field
from connect4.ui.settings.backup_controls import BackupControls
from connect4.ui.sound import Sound


class SettingsDialog:
    def __init__(self, context: Context, sound: Sound, on_import: Callable[[], None]) -> None:
        self._saves = context.saves
        self._new_game = context.new_game
        self._sound = sound
        self._backup = BackupControls(context.games, on_import)
        self._dialog, self._offer = dom.by_id("settings", Dialog), dom.by_id("settings-offer")
        self._level, self._person = dom.by_id("level", Field), dom.by_id("person", Field)
        self._sound_switch = dom.by_id("sound", Field)
        dom.on(self._level, "change", lambda _: self._change_next_game())
        dom.on(self._person, "change", lambda _: self._change_next_game())
        dom.on(self._sound_switch, "change", lambda _: self._change_sound())
        dom.on_press(self._offer, "button", lambda _: self._start())
        self.render()

    def open(self) -> None:
        self.render()
        self._offer.hidden = True
        self._backup.clear()
        self._dialog.showModal()

    def render(self) -> None:
        settings = self._saves.settings()
        self._level.value, self._person.value = settings.opponent.id, settings.person.value
        self._sound_switch.checked = self._sound.enabled = settings.sound

    def _change_next_game(self) -> None:
        opponent, person = OPPONENTS[self._level.value], Colour(self._person.value)
        self._saves.put(SETTINGS, replace(self._saves.settings(), opponent=opponent, person=person))
        note = "This applies to your next game."
        if opponent is PERFECT:
            note += " The first player can still beat Perfect, by playing perfectly."
        self._offer.hidden = False
        dom.set_text(dom.find(self._offer, "p"), note)
        dom.set_text(dom.find(self._offer, "button"), f"Start a game against {opponent.name}")

    def _change_sound(self) -> None:
        self._saves.put(SETTINGS, replace(self._saves.settings(), sound=self._sound_switch.checked))
        self.render()
        self._sound.unlock()
        self._sound.landing(Cell(0, 0))

    def _start(self) -> None:
        self._new_game.begin(MatchSetup(self._saves.settings().seats))
