"""The options, in tabs."""

from functools import partial
from typing import Any

from game.content.words import say, tables
from game.devices.device import Device
from game.screens.options.controls import Controls
from game.screens.options.player_name import name_row
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row, cycled
from game.screens.ui.screen import Window
from game.storage.options import CHOICES, SLIDERS

TABS = {
    "play": ("game_speed", "auto_fire", "aim_assist", "dead_zone", "swap_sticks", "rumble", "unlock_all"),
    "picture": ("full_screen", "vsync", "quality", "hud_size", "shake", "flashes"),
    "camera": (
        *("view", "mouse_sensitivity", "turn_speed", "invert_look"),
        *("field_of_view", "head_motion", "edge_assist"),
    ),
    "sound": ("master_volume", "music_volume", "effects_volume"),
}


class Settings(Menu):
    """The options menu. Each change is saved and takes effect at once."""

    title = "options.title"
    area = Menu.area._replace(y=114, height=506)
    row_height = 46
    scrolls = False

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.tab = "play"

    def rows(self) -> list[Row]:
        tabs = [say(f"options.{tab}") for tab in TABS]
        rows = [Row("", value=say(f"options.{self.tab}"), tabs=tabs, adjust=self._turn)]
        if self.tab == "play":
            rows.append(Row(say("options.controls"), lambda _: self.window.push(Controls(self.window))))
        rows += map(self._row, TABS[self.tab])
        return [*rows, *([name_row(self.window)] if self.tab == "play" else []), self.back_row()]

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint("other", "next_tab")]

    def other(self, device: Device) -> None:
        self.window.audio.play("menu_change")
        self._turn(1)

    def _turn(self, steps: int) -> None:
        self.tab, self.focus = cycled(list(TABS), self.tab, steps), 0

    def _value(self, name: str) -> Any:
        return self.session.view if name == "view" else getattr(self.session.options, name)

    def _row(self, name: str) -> Row:
        value = self._value(name)
        note = tables()["options"].get(f"{name}_note", "")
        row = Row(say(f"options.{name}"), adjust=partial(self._change, name), note=note)
        if slider := SLIDERS.get(name):
            row.value = say(f"options.{slider.unit}", amount=value)
            row.fraction = (value - slider.min) / (slider.max - slider.min)
            row.steps = (slider.max - slider.min) // slider.step
        elif name in CHOICES:
            row.value = say(f"options.{name}_{value}")
        else:
            row.value = say("menu.on" if value else "menu.off")
        return row

    def _change(self, name: str, steps: int) -> None:
        options, value = self.session.options, self._value(name)
        if name == "view":
            self.session.view_flag = None
        if slider := SLIDERS.get(name):
            value = min(slider.max, max(slider.min, value + steps * slider.step))
        else:
            value = cycled(CHOICES[name], value, steps) if name in CHOICES else not value
        self.window.set_options(options.changed(name, value))
