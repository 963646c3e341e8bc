"""A whole page of text, which scrolls."""

from collections.abc import Callable, Sequence

from game.ui.ink import Row, apart, filled, hints, ink
from game.ui.keymap import DOWN, UP
from game.ui.pages import Page
from game.ui.palette import BRIGHT, DIM, PANEL

WIDEST = 150
END = 10**9
NOTCH = 3  # rows to a notch of the wheel


class Reader(Page):
    def __init__(self, title: str, write: Callable[[int], Sequence[Row]], top: int = 0) -> None:
        """`write` lays the text out for a width."""
        self._title, self._write, self._top = title, write, top
        self._rows: Sequence[Row] = ()
        self._width = self._room = 0

    def press(self, key: str) -> None:
        scrolls = {"pageup": -self._room, "pagedown": self._room, "home": -END, "end": END}
        scrolls |= dict.fromkeys(UP, -1) | dict.fromkeys(DOWN, 1)
        if key in scrolls:
            self._top += scrolls[key]
        else:
            self.pages.close()

    def scroll(self, by: int) -> None:
        self._top += by * NOTCH

    def draw(self, width: int, height: int) -> list[Row]:
        if width != self._width:
            self._width, self._rows = width, self._write(min(width, WIDEST) - 2)
        self._room = height - 2
        self._top = max(0, min(self._top, len(self._rows) - self._room))
        shown = [[ink(" "), *row] for row in self._rows[self._top : self._top + self._room]]
        keys, place = [("esc", "back")], ""
        if len(self._rows) > self._room:
            keys.append(("↑ ↓ pgup pgdn", "scroll"))
            place = f"{self._top + len(shown)} of {len(self._rows)} "
        return [
            *filled([[ink(f" {self._title}", BRIGHT, PANEL, True)]], width, 1, PANEL),
            *filled(shown, width, self._room),
            apart(hints(*keys, shade=PANEL), [ink(place, DIM, PANEL)], width, PANEL),
        ]
