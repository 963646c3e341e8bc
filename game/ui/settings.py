"""The settings screen. It lies over the game, so that each change is seen as it is made."""

import os
from functools import partial
from typing import Any

from game.content.kinds import Catalogue
from game.content.mistakes import Mistake
from game.run.player.bindings import PRESETS
from game.run.player.settings import ABOUT, COLOURS, change_settings, settings, settings_trouble
from game.ui.ink import Row, ink, spot
from game.ui.keymap import LEFT, RIGHT, rebind
from game.ui.menu import Entry, Menu
from game.ui.pages import Pages
from game.ui.palette import BRIGHT, GOLD
from game.ui.settings_keys import Keys
from game.ui.veiling import Veiling

SWITCH: dict[Any, str] = {True: "on", False: "off"}
DIALS: dict[str, tuple[str, dict[Any, str]]] = {
    "danger": ("Danger limit", {it: f"{it}%" for it in (0, 1, 2, *range(5, 101, 5))}),
    "effects": ("Effects", SWITCH),
    "hints": ("Hints", SWITCH),
    "colours": ("Colours", {it: it for it in COLOURS}),
    "ascii": ("ASCII only", SWITCH),
    "preset": ("Moving", {it: it for it in PRESETS}),
}


def open_settings(pages: Pages, catalogue: Catalogue) -> None:
    pages.open(SettingsMenu(Veiling(catalogue)))


class SettingsMenu(Menu):
    keys = (("← →", "change"), ("enter", "choose"), ("esc", "back"))
    narrowest = 64

    def __init__(self, veiling: Veiling) -> None:
        super().__init__("Settings", [])
        self._veiling = veiling
        self._refusal = ""
        self._list()

    def press(self, key: str) -> None:
        self._refusal, key = "", self.aimed(key)
        if key not in (*LEFT, *RIGHT):
            super().press(key)
        elif self.at < len(DIALS):
            self._turn(list(DIALS)[self.at], 1 if key in RIGHT else -1)

    def draw(self, width: int, height: int) -> list[Row]:
        self._list()
        if self.pages.stack[-1] is not self:  # one box at a time
            return self.pages.under(self).draw(width, height)
        return super().draw(width, height)

    def _list(self) -> None:
        now = settings()
        colours = COLOURS[now.colours]
        if "NO_COLOR" in os.environ:
            colours = "NO_COLOR is set in the environment, so there is no colour whatever this is."
        about = ABOUT | {"colours": colours, "preset": PRESETS[now.preset].help}
        self._entries = [
            Entry(label, "", partial(self._turn, name, 1), about[name])
            for name, (label, _) in DIALS.items()
        ]
        self._entries += [
            Entry(
                "Keys",
                f"{len(now.keys)} changed" if now.keys else "as usual",
                lambda: self.pages.open(Keys()),
                "Bind any move or action to keys of your own.",
            ),
            Entry(
                "Themes",
                f"{len(now.veiled) or 'none'} veiled",
                lambda: self._veiling.open_list(self.pages),
                ABOUT["veiled"],
            ),
        ]
        trouble = settings_trouble()
        self.warning = self._refusal or (trouble and f"Changes are not being saved. {trouble}")

    def _choose(self, entry: Entry) -> None:
        assert entry.choose
        entry.choose()

    def _turn(self, name: str, by: int) -> None:
        now, values = getattr(settings(), name), list(DIALS[name][1])
        if now not in values:  # the file may give any limit
            values = sorted([*values, now])
        try:
            change_settings(**{name: values[(values.index(now) + by) % len(values)]})
        except Mistake as mistake:
            self._refusal = f"With your own keys, {mistake}."
        rebind(settings())

    def _detail(self, number: int, shade: str) -> Row:
        if number >= len(DIALS):
            return [ink("   ", shade=shade), *super()._detail(number, shade)]
        name, (_, words) = list(DIALS.items())[number]
        now = getattr(settings(), name)
        return [
            ink(" ◂ ", GOLD, shade, key=spot(number, "left")),
            ink(f"{words.get(now, f'{now}%'):<12}", BRIGHT, shade),
            ink(" ▸ ", GOLD, shade, key=spot(number, "right")),
        ]
