"""The settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import js

from connect4.language import _
from connect4.players.local_game import GameSetup
from connect4.players.registry import OPPONENTS, PERFECT
from connect4.rules import Cell, Colour
from connect4.storage.saves import Saves
from connect4.storage.settings import (
    ColourScheme,
    Palette,
    choose_next_game,
    read_settings,
    save_settings,
)
from connect4.ui.browser import dom, whole_package
from connect4.ui.browser.elements import Dialog, Field, FilePicker
from connect4.ui.browser.sound import Sound, can_vibrate
from connect4.ui.dialogs.new_game.dialog import NewGameDialog
from connect4.ui.dialogs.settings.language_choice import LanguageChoice

if TYPE_CHECKING:
    from connect4.ui.dialogs.settings.backup_controls import BackupControls


class SettingsDialog:
    def __init__(
        self, saves: Saves, new_game: NewGameDialog, sound: Sound, saves_changed: Callable[[], None]
    ) -> None:
        self._saves = saves
        self._new_game = new_game
        self._sound = sound
        self._saves_changed = saves_changed
        self._dialog, self._offer = dom.by_id("settings", Dialog), dom.by_id("settings-offer")
        self._level, self._person = dom.by_id("level", Field), dom.by_id("person", Field)
        self._theme, self._palette = dom.by_id("theme", Field), dom.by_id("palette", Field)
        self._sound_box, self._sound_switch = dom.by_id("sound", Field), dom.by_id("sound-switch")
        self._language = LanguageChoice(saves.store)
        self._vibration = dom.by_id("vibration", Field)
        dom.by_id("vibration-field").hidden = not can_vibrate()
        dom.on(self._level, "change", lambda _: self._change_next_game())
        dom.on(self._person, "change", lambda _: self._change_next_game())
        dom.on(self._theme, "change", lambda _: self._change_look())
        dom.on(self._palette, "change", lambda _: self._change_look())
        dom.on(self._sound_box, "change", lambda _: self._change_sound(self._sound_box.checked))
        dom.on(self._vibration, "change", lambda _: self._change_sound(self._sound.enabled))
        dom.on(self._sound_switch, "click", lambda _: self._change_sound(not self._sound.enabled))
        dom.on_press(self._offer, "button", lambda _: self._start())
        self._picker = dom.by_id("backup-file", FilePicker)
        self._backups: BackupControls | None = None
        dom.on_press(self._dialog, "#export", lambda _: self._with_backups(lambda b: b.export()))
        dom.on_press(self._dialog, "#import", lambda _: self._picker.click())
        dom.on(self._picker, "change", lambda _: self._with_backups(lambda b: b.take(self._picker)))

    def open(self) -> None:
        self.render()
        self._offer.hidden = True
        if self._backups:
            self._backups.clear()
        self._dialog.showModal()

    def start_export(self) -> None:
        self.open()
        dom.by_id("export").click()

    def start_import(self) -> None:
        self.open()
        self._picker.click()

    def render(self) -> None:
        self._language.render()
        settings = read_settings(self._saves)
        self._level.value, self._person.value = settings.opponent.id, settings.person.value
        self._theme.value, self._palette.value = settings.theme.value, settings.palette.value
        self._sound_box.checked = self._sound.enabled = settings.sound
        self._sound_switch.setAttribute("aria-checked", "true" if settings.sound else "false")
        self._vibration.checked = self._sound.vibrates = settings.vibration
        js.setLook(dom.options(theme=settings.theme.value, palette=settings.palette.value))

    def _change_next_game(self) -> None:
        opponent, person = OPPONENTS[self._level.value], Colour(self._person.value)
        choose_next_game(self._saves, opponent, person)
        note = _("This applies to your next game.")
        if opponent is PERFECT:
            # Translators: Perfect is the name of the strongest level.
            note += " " + _("The first player can still beat Perfect, by playing perfectly.")
        self._offer.hidden = False
        dom.set_text(dom.find(self._offer, "p"), note)
        label = _("Start a game against {name}", name=opponent.name)
        dom.set_text(dom.find(self._offer, "button"), label)

    def _change_look(self) -> None:
        theme, palette = ColourScheme(self._theme.value), Palette(self._palette.value)
        save_settings(
            self._saves, replace(read_settings(self._saves), theme=theme, palette=palette)
        )
        self.render()

    def _change_sound(self, is_on: bool) -> None:
        settings = replace(
            read_settings(self._saves), sound=is_on, vibration=self._vibration.checked
        )
        save_settings(self._saves, settings)
        self.render()
        self._sound.unlock()
        self._sound.landing(Cell(0, 0))

    def _start(self) -> None:
        self._new_game.begin(GameSetup(read_settings(self._saves).seats))

    def _with_backups(self, use: Callable[["BackupControls"], None]) -> None:
        """Import backups only now, as every stored kind comes with them and would slow a start."""

        def go_on() -> None:
            from connect4.ui.dialogs.settings.backup_controls import BackupControls

            self._backups = self._backups or BackupControls(self._saves, self._saves_changed)
            use(self._backups)

        def failed() -> None:
            self._picker.value = ""
            dom.set_text(dom.find(self._dialog, ".import-box p"), whole_package.NOT_DOWNLOADED())

        whole_package.when_here(go_on, failed)
