"""What things are called, and which of them some typed words mean."""

import re
from collections.abc import Callable, Iterable
from string import ascii_uppercase
from typing import TypeVar

from game.authoring.phrases import simplified
from game.run.seeing.sights import Figure
from game.run.seeing.view import View

T = TypeVar("T")

# None of these is a direction.
LETTERS = [it for it in ascii_uppercase if it not in "ENSW"]


class Names:
    """Creatures of one name that are seen together get letters, and keep them."""

    def __init__(self, retell: Callable[[str], str]) -> None:
        self._retell = retell
        self._letters: dict[str, dict[int, str]] = {}
        self._depth: int | None = None

    def meet(self, view: View) -> None:
        if view.depth != self._depth:
            self._depth, self._letters = view.depth, {}
        living = [it for it in view.company if it.side != "fixture"]
        for one in living:
            if sum(it.name == one.name for it in living) > 1:
                given = self._letters.setdefault(one.name, {})
                lap, place = divmod(len(given), len(LETTERS))
                given.setdefault(one.id, LETTERS[place] * (lap + 1))

    def of(self, one: Figure) -> str:
        return f"{one.name} {self._letters.get(one.name, {}).get(one.id, '')}".strip()

    def matching(self, wanted: str, named: Iterable[tuple[str, T]]) -> list[T]:
        """Those that fit best: by the whole name, by whole words of it, or by their beginnings."""
        fits = [
            (max(_fit(wanted, name), _fit(wanted, self._retell(name))), it) for name, it in named
        ]
        best = max((fit for fit, _ in fits), default=0)
        return [it for fit, it in fits if fit == best and best]


def _fit(wanted: str, name: str) -> int:
    asked, words = _words(wanted), _words(name)
    if asked == words:
        return 3
    if set(asked) <= set(words):
        return 2
    # A lone letter is a creature's, and never the start of a word.
    return all(
        any(word.startswith(it) if len(it) > 1 else word == it for word in words) for it in asked
    )


def _words(text: str) -> list[str]:
    return [it for it in re.findall(r"\w+", simplified(text)) if it not in ("the", "my")]
