"""The X-Card, played by name."""

from game.content.kinds import Catalogue
from game.content.mistakes import choose
from game.run.player.settings import change_settings, settings, settings_trouble
from game.run.seeing.veil import Veil
from game.ui.plain.speech import headed


class Veiling:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._veil = catalogue, Veil(catalogue, settings().veiled)

    def retell(self, text: str) -> str:
        return self._veil.retell(text)

    def draw(self, name: str, lately: str) -> list[str]:
        """With no name, it veils whatever was lately told, or else lists the themes."""
        themes = [self._theme(name)] if name else self._veil.unveiled_in(lately)
        return self._set([*self._veil.themes, *themes]) if themes else self._listed()

    def lift(self, name: str) -> list[str]:
        if not name:
            return self._listed()
        theme = self._theme(name)
        return self._set([it for it in self._veil.themes if it != theme])

    def _theme(self, name: str) -> str:
        return choose("theme", name, {it: it for it in self._catalogue.themes})

    def _set(self, themes: list[str]) -> list[str]:
        self._veil = Veil(self._catalogue, themes)
        change_settings(veiled=self._veil.themes)
        return [*self._listed(), settings_trouble()]

    def _listed(self) -> list[str]:
        veiled = self._veil.themes
        shown = (it for it in self._catalogue.themes if it not in veiled)
        return [*headed("Veiled", veiled), *headed("Shown", shown)]
