"""The X-Card. It changes the words that are shown, and the game never hears of it."""

import re
from collections.abc import Iterable

from game.content.kinds import Catalogue


class Veil:
    def __init__(self, catalogue: Catalogue, themes: Iterable[str] = ()) -> None:
        self._catalogue, self.themes = catalogue, list(dict.fromkeys(themes))
        scenes = catalogue.scenes.values()
        self._scenes = {
            it.text: it.veiled for it in scenes if it.theme in self.themes and it.veiled and it.text
        }
        known = (catalogue.themes[it] for it in self.themes if it in catalogue.themes)
        self._words = {
            word.lower(): instead for it in known for word, instead in it.words.items() if word
        }
        self._pattern = _any_of(self._words)

    def retell(self, text: str) -> str:
        text = self._scenes.get(text, text)
        return self._pattern.sub(self._instead, text) if self._words else text

    def unveiled_in(self, text: str) -> list[str]:
        """The themes that some text touches on, of those not yet veiled."""
        scenes = {it.theme for it in self._catalogue.scenes.values() if it.text and it.text in text}
        return [
            name
            for name, theme in self._catalogue.themes.items()
            if name not in self.themes
            and (name in scenes or (theme.words and _any_of(theme.words).search(text)))
        ]

    def _instead(self, found: re.Match[str]) -> str:
        word = self._words.get(found[0].lower(), "")
        return word[:1].upper() + word[1:] if found[0][0].isupper() else word


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b", re.IGNORECASE)
