"""A long list, narrowed by typing."""

from collections.abc import Sequence

from game.ui.ink import Row, apart, filled, fit, hints, ink, keyed, paragraphs, spot
from game.ui.listing import Listing
from game.ui.menu import Entry
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD, PANEL, TEXT
from game.ui.play import seeking

LABELS, ABOUT_ROWS, PAGE = 26, 2, 10


class Picker(Listing):
    def __init__(self, title: str, entries: Sequence[Entry]) -> None:
        self._title, self._entries, self._found = title, entries, list(entries)
        self._sought = ""

    @property
    def numbers(self) -> range:
        return range(len(self._found))

    def press(self, key: str) -> None:
        key = self.aimed(key)
        moves = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}
        if key in moves:
            self.move(moves[key])
        elif key == "escape":
            self.pages.close()
        elif key == "enter" and self._found and (choose := self._found[self.at].choose):
            self.pages.close()
            choose()
        elif (sought := seeking.typed(self._sought, key)) != self._sought:
            self._sought, self.at = sought, 0
            self._found = sorted(filter(self._matches, self._entries), key=self._remoteness)

    def draw(self, width: int, height: int) -> list[Row]:
        room, count = height - ABOUT_ROWS - 4, len(self._found)
        lines = [self._line(it, width) for it in self.window(count, room)]
        about = self._found[self.at].about if count else "Nothing is called that."
        keys = hints(("↑ ↓", "move"), ("enter", "choose"), ("esc", "back"), shade=PANEL)
        return [
            fit([ink(f" {self._title}", BRIGHT, PANEL, True)], width, PANEL),
            fit(seeking.field(self._sought, "type to search", BACK), width),
            *filled(lines, width, room + 1),
            *filled(
                [[ink(" "), *it] for it in paragraphs(about, width - 2, DIM)], width, ABOUT_ROWS
            ),
            apart(keys, [ink(f"{min(count, self.at + 1)} of {count} ", DIM, PANEL)], width, PANEL),
        ]

    def _matches(self, entry: Entry) -> bool:
        return seeking.matches(self._sought, f"{entry.label} {entry.detail}".lower())

    def _remoteness(self, entry: Entry) -> tuple[bool, ...]:
        """The very name comes first, then those that begin with it, then those that hold it."""
        sought, label = self._sought.lower().strip(), entry.label.lower()
        return label != sought, not label.startswith(sought), sought not in label

    def _line(self, number: int, width: int) -> Row:
        entry, here = self._found[number], number == self.at
        shade = CHOSEN if here else BACK
        label = fit([ink(entry.label, TEXT, shade)], LABELS, shade)
        row = [
            ink(" ▸ " if here else "   ", GOLD, shade),
            *label,
            ink(f" {entry.detail}", DIM, shade),
        ]
        return keyed(fit(row, width, shade), spot(number))
