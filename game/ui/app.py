"""The Textual application: one widget, which repaints only the rows that have changed."""

import asyncio
import gc
import signal
import sys

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from game.ui.ink import Row, filled, paragraphs
from game.ui.pages import Page, Pages

LEAST_WIDTH, LEAST_HEIGHT = 60, 20
QUIT_KEYS = ("ctrl+c", "ctrl+q")


class Board(Widget):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._pages = pages
        self._rows: list[Row] = []
        self._strips: list[Strip] = []

    @property
    def cramped(self) -> bool:
        return self.app.size.width < LEAST_WIDTH or self.app.size.height < LEAST_HEIGHT

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.app.size
        if self.cramped:
            plea = f"Make the terminal at least {LEAST_WIDTH}x{LEAST_HEIGHT}. Ctrl+C leaves."
            rows = filled(paragraphs(plea, width), width, height)
        else:
            rows = self._pages.stack[-1].draw(width, height)
        if len(rows) != len(self._rows):
            self._rows, self._strips = [[]] * height, [Strip([])] * height
        changed = [y for y, row in enumerate(rows) if row != self._rows[y]]
        for y in changed:
            self._strips[y] = self._strip(rows[y], width)
        self._rows = rows
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        blank = Strip.blank(crop.width)
        return [
            self._strips[y].crop(crop.x, crop.right) if y < len(self._strips) else blank
            for y in crop.line_range
        ]

    def _strip(self, row: Row, width: int) -> Strip:
        strip = Strip(row, width)
        # Overriding `render_lines` skips Textual's own filters, and NO_COLOR is one of them.
        for line_filter in self.get_line_filters() if self.app.no_color else ():
            strip = strip.apply_filter(line_filter, self.background_colors[1])
        return strip


class Dicebound(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, *first: Page) -> None:
        super().__init__()
        self.pages = Pages()
        for page in first:
            self.pages.open(page)
        self._board = Board(self.pages)
        self._ticker: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._board

    def on_mount(self) -> None:
        gc.freeze()
        self._keep_time()
        if sys.platform != "win32":
            # Left to themselves, these signals would leave the terminal raw.
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self._press(key_name(event))
        else:
            await super().on_event(event)

    def _press(self, key: str) -> None:
        if key in QUIT_KEYS:
            self.pages.close_all()
        elif self.pages.stack and not self._board.cramped:
            self.pages.stack[-1].press(key)
        if self.pages.stack:
            self._board.redraw()
        else:
            self.exit()
        self._keep_time()

    def _keep_time(self) -> None:
        pulse = self.pages.stack[-1].pulse if self.pages.stack else 0
        if pulse and not self._ticker:
            self._ticker = self.set_interval(pulse, self._tick)
        elif self._ticker and not pulse:
            self._ticker.stop()
            self._ticker = None

    def _tick(self) -> None:
        if self.pages.stack and self.pages.stack[-1].tick():
            self._board.redraw()


def key_name(event: events.Key) -> str:
    """The character typed, or a name such as `up`. The numpad's keys are their plain selves."""
    if event.is_printable and event.character and event.character != " ":
        return event.character
    return event.key.removeprefix("kp_")
