"""Screens, as a stack of pages that take keys and clicks and give rows.

A key is handled whole before the next is looked at, so keys typed ahead of a menu land in it.
"""

from time import perf_counter

from game.run.player.bindings import QUIT_KEYS
from game.ui.ink import Row, filled, key_in, paragraphs

LEAST_WIDTH, LEAST_HEIGHT = 60, 20
LEFT_BUTTON, RIGHT_BUTTON = 1, 3
# A terminal never says that a key is released, so time has to tell. Both are in seconds.
REPEAT_GAP = 0.15  # a held key repeats faster than this
BLINK = 0.05  # no key comes this soon in answer to what is on the screen


class Page:
    pages: "Pages"
    pulse = 0.0  # seconds between ticks while it is on top; at 0 no timer runs

    def draw(self, width: int, height: int) -> list[Row]:
        """Exactly `height` rows, each exactly `width` cells."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def click(self, x: int, y: int, button: int) -> None:
        """Any click but a left one on text that has a key. The right button goes back."""
        if button == RIGHT_BUTTON:
            self.press("escape")

    def hover(self, x: int, y: int) -> bool:
        """Whether it now needs drawing again."""
        return False

    def scroll(self, by: int) -> None:
        """A notch of the wheel: 1 is down and -1 is up."""

    def tick(self) -> bool:
        """Whether it now needs drawing again."""
        return False

    def uncovered(self) -> None:
        """The page that lay over it has closed."""

    def closed(self) -> None:
        """Let go of anything that the page holds."""


class Pages:
    def __init__(self) -> None:
        self.stack: list[Page] = []
        self.losses: list[str] = []  # what closed pages could not save, to be told at the end
        self._shown: list[Row] = []
        self._cramped = False
        self._last_key, self._last_at = "", 0.0
        self._held, self._deaf_until = "", 0.0

    def open(self, page: Page) -> None:
        page.pages = self
        self.stack.append(page)

    def close(self) -> None:
        self.stack.pop().closed()
        if self.stack:
            self.stack[-1].uncovered()

    def swap(self, page: Page) -> None:
        self.close()
        self.open(page)

    def close_all(self) -> None:
        while self.stack:
            self.close()

    def under(self, page: Page) -> Page:
        return self.stack[self.stack.index(page) - 1]

    def draw(self, width: int, height: int) -> list[Row]:
        """The top page, at any size. No page is asked to fit less than the least."""
        self._cramped = width < LEAST_WIDTH or height < LEAST_HEIGHT
        if self._cramped:
            plea = f"Make the terminal at least {LEAST_WIDTH}x{LEAST_HEIGHT}. Ctrl+C leaves."
            self._shown = filled(paragraphs(plea, width), width, height)
        else:
            self._shown = self.stack[-1].draw(width, height)
        return self._shown

    def press(self, key: str) -> None:
        if key in QUIT_KEYS:
            self.close_all()
        elif self._listening:
            self.stack[-1].press(key)

    def click(self, x: int, y: int, button: int = LEFT_BUTTON) -> None:
        if button == LEFT_BUTTON and (key := self.key_at(x, y)):
            self.press(key)
        elif self._listening:
            self.stack[-1].click(x, y, button)

    def hover(self, x: int, y: int) -> bool:
        return self._listening and self.stack[-1].hover(x, y)

    def scroll(self, by: int) -> None:
        if self._listening:
            self.stack[-1].scroll(by)

    def tick(self) -> bool:
        return bool(self.stack) and self.stack[-1].tick()

    def key_at(self, x: int, y: int) -> str:
        """The key of the text that was last drawn there."""
        return key_in(self._shown[y], x) if x >= 0 and 0 <= y < len(self._shown) else ""

    def drop_keys(self) -> None:
        """Forget what was typed ahead, and ignore a held key until it is released."""
        # Textual stamps keys by this clock, which on Windows is not the same as `monotonic`.
        self._held, self._deaf_until = self._last_key, perf_counter() + BLINK

    def admits(self, key: str, at: float) -> bool:
        """Whether a key that reached the terminal at this time survives `drop_keys`."""
        repeated = key == self._held and at - self._last_at < REPEAT_GAP
        self._last_key, self._last_at = key, at
        dropped = (repeated or at < self._deaf_until) and key not in QUIT_KEYS
        self._held = key if dropped else ""
        return not dropped

    @property
    def _listening(self) -> bool:
        return bool(self.stack) and not self._cramped
