"""What the pages that are lists have in common: a bar that follows keys, pointer and wheel."""

from game.ui.ink import meant, spotted
from game.ui.pages import Page


class Listing(Page):
    """Each of its rows is drawn with the `spot` of its number."""

    at = 0
    _first = 0

    @property
    def numbers(self) -> range:
        raise NotImplementedError

    def aimed(self, key: str) -> str:
        """A click is the bar moved to a row, and then an ordinary key."""
        if (number := spotted(key)) is not None:
            self.at = number
        return meant(key)

    def move(self, by: int) -> None:
        if numbers := self.numbers:
            self.at = numbers[(self.at - numbers[0] + by) % len(numbers)]

    def hover(self, x: int, y: int) -> bool:
        before = self.at
        self.aimed(self.pages.key_at(x, y))
        return self.at != before

    def scroll(self, by: int) -> None:
        if self.at + by in self.numbers:
            self.at += by

    def window(self, count: int, room: int) -> range:
        """The rows to show. It moves only when it must, so a row stays under the pointer."""
        first = min(max(self._first, self.at - room + 1), self.at, count - room)
        self._first = max(0, first)
        return range(self._first, min(count, self._first + room))
