"""A list to choose from, in a box over the page beneath."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.box import framed, over
from game.ui.ink import Row, filled, fit, hints, ink, keyed, spot, width_of, wrap
from game.ui.keymap import CANCEL, CONFIRM, DOWN, UP
from game.ui.listing import Listing
from game.ui.palette import BAD, CHOSEN, DIM, GOLD, PANEL, TEXT

LETTERS = "abcdefghilmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"  # j and k move the bar
WIDEST = 100


class Entry(NamedTuple):
    label: str
    detail: str = ""
    choose: Callable[[], object] | None = None  # None for one that is only there to be read
    about: str = ""
    key: str = ""


class Menu(Listing):
    keys: tuple[tuple[str, str], ...] = (("enter", "choose"), ("esc", "back"))
    narrowest = 44
    warning = ""  # shown in place of the words about an entry

    def __init__(self, title: str, entries: Sequence[Entry], note: str = "", at: int = 0) -> None:
        self._title, self._note = title, note
        taken = {*UP, *DOWN, *(it.key for it in entries)}
        spare = (letter for letter in LETTERS if letter not in taken)
        self._entries = [
            it._replace(key=it.key or next(spare, "")) if it.choose else it for it in entries
        ]
        self.at = at
        self._inside = range(0), range(0)

    @property
    def numbers(self) -> range:
        return range(len(self._entries))

    def press(self, key: str) -> None:
        key = self.aimed(key)
        lettered = next((it for it in self._entries if it.key == key), None)
        if lettered or (key in CONFIRM and self._entries):
            self._choose(lettered or self._entries[self.at])
        elif key in CANCEL:
            self.pages.close()
        elif key in (*UP, *DOWN):
            self.move(1 if key in DOWN else -1)

    def click(self, x: int, y: int, button: int) -> None:
        if x in self._inside[0] and y in self._inside[1]:
            super().click(x, y, button)
        else:
            self.pages.close()

    def draw(self, width: int, height: int) -> list[Row]:
        box = self._box(min(width - 2, WIDEST) - 2, height - 2)
        left = (width - width_of(box[0])) // 2
        # Over a map it keeps to the top, clear of the odds and the log.
        beneath = self.pages.stack[: self.pages.stack.index(self)]
        spare = height - len(box)
        top = spare // 2 if all(isinstance(it, Listing) for it in beneath) else min(1, spare)
        self._inside = range(left, width - left), range(top, top + len(box))
        return over(self.pages.under(self).draw(width, height), box, width, top=top)

    def _choose(self, entry: Entry) -> None:
        if entry.choose:
            self.pages.close()
            entry.choose()

    def _box(self, most: int, height: int) -> list[Row]:
        labels = min(most // 2, max((width_of([ink(it.label)]) for it in self._entries), default=0))
        details = max((len(it.detail) for it in self._entries), default=0)
        heading = len(self._title) + len(self._note) + 6
        width = min(most, max(labels + details + 7, heading, self.narrowest))
        abouts = [
            wrap([ink(f" {it.about}", DIM, PANEL)], width - 1, 1, PANEL) for it in self._entries
        ]
        tall = min(3, max(map(len, abouts))) if any(it.about for it in self._entries) else 0
        if self.warning:
            abouts[self.at] = wrap([ink(f" {self.warning}", BAD, PANEL, True)], width - 1, 1, PANEL)
            tall = max(tall, min(height // 2, len(abouts[self.at])))
        room = height - (tall + 1 if tall else 0)
        shown = self.window(len(self._entries), room)
        body = [self._line(number, labels, width) for number in shown] or [[]]
        if tall:
            body += filled([[], *abouts[self.at]], width, tall + 1, PANEL)
        more = f"{self.at + 1} of {len(self._entries)}" * (len(self._entries) > room)
        return framed(self._title, self._note, body, hints(*self.keys, shade=PANEL), more, width)

    def _line(self, number: int, labels: int, width: int) -> Row:
        entry, here = self._entries[number], number == self.at
        shade = CHOSEN if here else PANEL
        label = fit([ink(entry.label, TEXT if entry.choose else DIM, shade)], labels, shade)
        key = ink(f"{'▸' if here else ' '}{entry.key or ' '} ", GOLD, shade)
        row = [key, *label, ink("  ", DIM, shade), *self._detail(number, shade)]
        return keyed(fit(row, width, shade), spot(number))

    def _detail(self, number: int, shade: str) -> Row:
        return [ink(self._entries[number].detail, DIM, shade)]
