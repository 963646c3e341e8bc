"""The X-Card, and the list of themes that it can veil."""

from collections.abc import Callable
from functools import partial

from game.content.kinds import Catalogue
from game.content.mistakes import Mistake
from game.run.veil import Settings, Veil, read_settings, write_settings
from game.ui.ink import draw_veil
from game.ui.menu import Entry, Menu
from game.ui.pages import Pages


class Veiling:
    """Keeps the screen and the settings file in step."""

    def __init__(self, catalogue: Catalogue, changed: Callable[[], None] = lambda: None) -> None:
        self._catalogue, self._changed = catalogue, changed
        self.trouble = ""
        try:
            themes = read_settings().veiled
        except Mistake as mistake:
            themes, self.trouble = [], str(mistake)
        self._readable = not self.trouble  # a file that cannot be read is not written over
        self.veil = Veil(catalogue, themes)
        draw_veil(self.veil.retell)

    def set(self, themes: list[str]) -> None:
        self.veil = Veil(self._catalogue, themes)
        draw_veil(self.veil.retell)
        self._changed()
        try:
            if self._readable:
                write_settings(Settings(self.veil.themes))
        except Mistake as mistake:
            self.trouble = str(mistake)

    def open_list(self, pages: Pages, at: int = 0) -> None:
        about = self.trouble or "A veiled theme is told in other words. No die or outcome changes."
        entries = [
            Entry(
                theme.name,
                "veiled" if name in self.veil.themes else "shown",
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
