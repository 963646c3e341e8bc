"""The X-Card, and the list of themes that it can veil."""

from collections.abc import Callable, Sequence
from functools import partial
from weakref import WeakSet

from game.content.kinds import Catalogue
from game.run.player.settings import ABOUT, change_settings, settings, settings_trouble
from game.run.seeing.veil import Veil
from game.ui.ink import draw_veil
from game.ui.menu import Entry, Menu
from game.ui.pages import Pages

# A theme veiled from the settings screen must also leave the map screen beneath.
_in_use: "WeakSet[Veiling]" = WeakSet()


class Veiling:
    """Keeps the screen and the settings file in step."""

    def __init__(self, catalogue: Catalogue, changed: Callable[[], None] = lambda: None) -> None:
        self._catalogue, self._changed = catalogue, changed
        _in_use.add(self)
        self.draw()

    def draw(self, also: Sequence[str] = ()) -> None:
        """Put this veil on the screen in place of any other, with some more themes for now."""
        draw_veil(Veil(self._catalogue, [*settings().veiled, *also]).retell)

    @property
    def veil(self) -> Veil:
        return Veil(self._catalogue, settings().veiled)

    @property
    def trouble(self) -> str:
        return settings_trouble()

    def set(self, themes: list[str]) -> None:
        change_settings(veiled=list(dict.fromkeys(themes)))
        draw_veil(self.veil.retell)
        for veiling in _in_use:
            veiling._changed()

    def open_list(self, pages: Pages, at: int = 0) -> None:
        about = self.trouble or ABOUT["veiled"]
        entries = [
            Entry(
                theme.name,
                "veiled" if name in settings().veiled else "shown",
                partial(self._toggle, pages, name, number),
                about,
            )
            for number, (name, theme) in enumerate(self._catalogue.themes.items())
        ]
        pages.open(Menu("Themes", entries, at=at))

    def _toggle(self, pages: Pages, name: str, at: int) -> None:
        themes = self.veil.themes
        self.set([it for it in themes if it != name] if name in themes else [*themes, name])
        self.open_list(pages, at)
