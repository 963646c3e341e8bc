"""What a viewer is told as a walkthrough plays: captions, fixed dice, and what to notice."""

import re
from collections.abc import Sequence

from game.run.showing import Beat

WORDS_A_SECOND = 4
GLANCE, LOOK, NOTE = 0.25, 1.5, 1.2  # seconds: for a plain step, for news, and for each note
MOST_NOTES = 3
LONG_NOTE = 100  # characters

_CITATIONS = re.compile(r"  \[[\w ]+\]$")


class Narration:
    def __init__(self, title: str) -> None:
        self.beats: list[Beat] = []
        self._standing = Beat(title)  # what holds until the next caption
        self._written = False  # whether the script has given a caption of its own
        self._faces: list[str] = []
        self._rest = ""

    def caption(self, text: str) -> bool:
        """Whether it begins a beat. Any before the opening are read together, over it."""
        if self._written and not self.beats:
            text = f"{self._standing.caption} {text}"
        self._standing, self._written = self._standing._replace(caption=text, spotlight=""), True
        return bool(self.beats)

    def spotlight(self, words: str) -> None:
        self._standing = self._standing._replace(spotlight=words)
        self.beats[-1:] = [it._replace(spotlight=words) for it in self.beats[-1:]]

    def veil(self, theme: str) -> None:
        self._standing = self._standing._replace(veiled=(*self._standing.veiled, theme))

    def fixed(self, face: int) -> None:
        self._faces.append(str(face))

    def loaded(self, how: str) -> None:
        """A die has been rolled that shows its lowest face, or its highest."""
        self._rest = how

    def pause(self) -> None:
        """Time to read the caption."""
        self._add("", 1 + len(self._standing.caption.split()) / WORDS_A_SECOND)

    def deed(self, doing: str, news: bool, notes: Sequence[str] = ()) -> None:
        self._add(doing, LOOK if news else GLANCE)
        for note in notes:
            self.notice(note)

    def notice(self, line: str, words: str = "") -> None:
        """Of a long list, only the parts with those words."""
        beat, note = self.beats[-1], _CITATIONS.sub("", line).strip(" -")
        if words and len(note) > LONG_NOTE and (found := _clauses(words).search(note)):
            note = f"{'… ' * bool(found.start())}{found[0].strip()}"
        if not any(it.endswith(note) for it in beat.notes) and len(beat.notes) < MOST_NOTES:
            seconds = max(beat.seconds, LOOK) + NOTE
            self.beats[-1] = beat._replace(notes=(*beat.notes, note), seconds=seconds)

    def _add(self, doing: str, seconds: float) -> None:
        rest = self._rest and f"{'the rest' if self._faces else 'all'} {self._rest}"
        dice = ", ".join(filter(None, (" ".join(self._faces), rest)))
        fixed = dice and f"dice fixed: {dice}"
        self.beats.append(self._standing._replace(doing=doing, fixed=fixed, seconds=seconds))
        self._faces, self._rest = [], ""


def _clauses(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:^|(?<=[,;]))[^,;]*{re.escape(words)}[^,;]*", re.IGNORECASE)
