"""Which command a typed line begins with."""

from collections.abc import Iterable
from difflib import get_close_matches

from game.authoring.phrases import legs, opening
from game.content.mistakes import Mistake
from game.ui.plain.words import SYNONYMS


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self._known = list(dict.fromkeys(words))

    def parse(self, line: str) -> tuple[str, str]:
        """The word that a line begins with, if it is known, and the rest."""
        known = self._known
        if (said := opening(line, [*SYNONYMS, *known])) and said not in known:
            line = SYNONYMS[said] + line.removeprefix(said)
        if word := opening(line, known):
            return word, line.removeprefix(word).strip()
        first, _, rest = line.partition(" ")
        begun = {it for it in known if len(first) > 2 and it.startswith(first)} - {"fight on"}
        return (begun.pop(), rest) if len(begun) == 1 and not legs(line) else ("", line)

    def unknown(self, line: str) -> Mistake:
        first = line.partition(" ")[0]
        begun = [it for it in self._known if first and it.startswith(first)]
        if close := begun or get_close_matches(first, self._known):
            return Mistake(f"{first!r} is not a command. Did you mean {' or '.join(close)}?")
        return Mistake(
            f"{first!r} is not a command. Try a direction, look, explore, fight, actions or help."
        )
