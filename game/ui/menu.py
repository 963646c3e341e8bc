"""A list to choose from, in a box over the page beneath."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.box import framed, over
from game.ui.ink import Row, filled, fit, hints, ink, width_of, wrap
from game.ui.keymap import CANCEL, CONFIRM, DOWN, UP
from game.ui.pages import Page
from game.ui.palette import CHOSEN, DIM, GOLD, PANEL, TEXT

LETTERS = "abcdefghilmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"  # j and k move the bar
WIDEST = 100


class Entry(NamedTuple):
    label: str
    detail: str = ""
    choose: Callable[[], object] | None = None  # None for one that is only there to be read
    about: str = ""
    key: str = ""


class Menu(Page):
    def __init__(self, title: str, entries: Sequence[Entry], note: str = "", at: int = 0) -> None:
        self._title, self._note = title, note
        spare = (letter for letter in LETTERS if all(letter != it.key for it in entries))
        self._entries = [
            it._replace(key=it.key or next(spare, "")) if it.choose else it for it in entries
        ]
        self._at = at

    def press(self, key: str) -> None:
        keyed = next((it for it in self._entries if it.key == key), None)
        if keyed or (key in CONFIRM and self._entries):
            if choose := (keyed or self._entries[self._at]).choose:
                self.pages.close()
                choose()
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN) and self._entries:
            self._at = (self._at + (1 if key in DOWN else -1)) % len(self._entries)

    def draw(self, width: int, height: int) -> list[Row]:
        box = self._box(min(width - 2, WIDEST) - 2, height - 2)
        return over(self.pages.under(self).draw(width, height), box, width)

    def _box(self, most: int, height: int) -> list[Row]:
        labels = min(most // 2, max((width_of([ink(it.label)]) for it in self._entries), default=0))
        details = max((len(it.detail) for it in self._entries), default=0)
        width = min(most, max(labels + details + 7, len(self._title) + len(self._note) + 6, 44))
        abouts = [
            wrap([ink(f" {it.about}", DIM, PANEL)], width - 1, 1, PANEL) for it in self._entries
        ]
        tall = min(3, max(map(len, abouts))) if any(it.about for it in self._entries) else 0
        room = height - (tall + 1 if tall else 0)
        first = max(0, min(self._at - room // 2, len(self._entries) - room))
        shown = range(first, min(len(self._entries), first + room))
        body = [self._line(number, labels, width) for number in shown] or [[]]
        if tall:
            body += filled([[], *abouts[self._at]], width, tall + 1, PANEL)
        more = f"{self._at + 1} of {len(self._entries)}" * (len(self._entries) > room)
        keys = hints(("enter", "choose"), ("esc", "back"), shade=PANEL)
        return framed(self._title, self._note, body, keys, more, width)

    def _line(self, number: int, labels: int, width: int) -> Row:
        entry, here = self._entries[number], number == self._at
        shade = CHOSEN if here else PANEL
        label = fit([ink(entry.label, TEXT if entry.choose else DIM, shade)], labels, shade)
        key = ink(f"{'▸' if here else ' '}{entry.key or ' '} ", GOLD, shade)
        return fit([key, *label, ink(f"  {entry.detail}", DIM, shade)], width, shade)
