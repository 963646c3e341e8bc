"""Screens, as a stack of pages that take keys and give rows.

A key is handled whole before the next is looked at, so keys typed ahead of a menu land in it.
"""

from game.ui.ink import Row


class Page:
    pages: "Pages"
    pulse = 0.0  # seconds between ticks while it is on top; at 0 no timer runs

    def draw(self, width: int, height: int) -> list[Row]:
        """Exactly `height` rows, each exactly `width` cells."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def tick(self) -> bool:
        """Whether it now needs drawing again."""
        return False

    def closed(self) -> None:
        """Let go of anything that the page holds."""


class Pages:
    def __init__(self) -> None:
        self.stack: list[Page] = []

    def open(self, page: Page) -> None:
        page.pages = self
        self.stack.append(page)

    def close(self) -> None:
        self.stack.pop().closed()

    def swap(self, page: Page) -> None:
        self.close()
        self.open(page)

    def close_all(self) -> None:
        while self.stack:
            self.close()

    def under(self, page: Page) -> Page:
        return self.stack[self.stack.index(page) - 1]
