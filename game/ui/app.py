"""The Textual application: one widget, which repaints only the rows that have changed."""

import asyncio
import gc
import signal
import sys
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.geometry import Region
from textual.keys import key_to_character
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from game.run.errors.witness import Input, witness
from game.run.player.settings import settings
from game.ui.ink import Row
from game.ui.keymap import ACTIONS, MOVES, rebind
from game.ui.lens import Lens, lens
from game.ui.pages import Page, Pages

# Terminals with the kitty keyboard report these by themselves, as `left_shift` and so on.
MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


class Board(Widget):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._pages = pages
        self._rows: list[Row] = []
        self._strips: list[Strip] = []
        self._drawn_for: tuple[int, int, Lens] | None = None

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self._pages.stack:
            return
        width, height = self.app.size
        with witness.taking("draw", width, height):
            rows, seen = self._pages.draw(width, height), self._lens()
        if self._drawn_for != (width, height, seen):
            self._drawn_for = width, height, seen
            self._rows, self._strips = [[]] * height, [Strip([])] * height
        changed = [y for y, row in enumerate(rows) if row != self._rows[y]]
        for y in changed:
            self._strips[y] = Strip(seen(rows[y]), width)
        self._rows = rows
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        blank = Strip.blank(crop.width)
        return [
            self._strips[y].crop(crop.x, crop.right) if y < len(self._strips) else blank
            for y in crop.line_range
        ]

    def _lens(self) -> Lens:
        # Overriding `render_lines` skips Textual's own filters, and NO_COLOR is one of them.
        chosen = settings()
        colours = "none" if self.app.no_color else chosen.colours
        if colours == "full" and self.app.console.color_system == "standard":
            colours = "16"
        return lens(colours, chosen.ascii)


class Dicebound(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, *first: Page) -> None:
        super().__init__()
        rebind(settings())
        self.pages = Pages()
        for page in first:
            self.pages.open(page)
        self._board = Board(self.pages)
        self._ticker: Timer | None = None
        self._pulse = 0.0
        self.failure: Exception | None = None  # the error that ended it

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from game.ui.driver import Hardy

        return Hardy

    def compose(self) -> ComposeResult:
        yield self._board

    def on_load(self) -> None:
        """Before the terminal is made raw, as these signals would leave it. The loop takes them
        between two keys, and so never in the middle of a command."""
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        gc.freeze()
        self._keep_time()

    def _fatal_error(self) -> None:
        """Textual's own would print a traceback, with every local variable."""
        self.failure = self._exception
        self.panic()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.MouseEvent):
            await super().on_event(event)
        elif self._heeded(event):
            self._board.redraw()
            self._keep_time()
            if not self.pages.stack:
                self.exit()

    def _heeded(self, event: events.Key | events.MouseEvent) -> bool:
        pages = self.pages
        match event:
            case events.Key() if event.key.endswith(MODIFIERS):
                return False
            case events.Key() if pages.admits(key := key_name(event), event.time):
                self._give("press", key)
            case events.MouseDown() if self._on_board(event) and pages.admits("click", event.time):
                self._give("click", event.x, event.y, event.button)
            case events.MouseScrollDown() | events.MouseScrollUp():
                self._give("scroll", 1 if isinstance(event, events.MouseScrollDown) else -1)
            case events.MouseMove() if self._on_board(event):
                return bool(self._give("hover", event.x, event.y))
            case _:
                return False
        return True

    def _give(self, what: Input, *details: str | int) -> Any:
        with witness.taking(what, *details):
            return getattr(self.pages, what)(*details)

    def _on_board(self, event: events.MouseEvent) -> bool:
        """A drag is reported even outside the window."""
        return self.size.contains(event.x, event.y)

    def _keep_time(self) -> None:
        pulse = self.pages.stack[-1].pulse if self.pages.stack else 0
        if pulse != self._pulse:
            if self._ticker:
                self._ticker.stop()
            self._pulse = pulse
            self._ticker = self.set_interval(pulse, self._tick) if pulse else None

    def _tick(self) -> None:
        if self._give("tick"):
            self._board.redraw()
        # A timer that is stopped from inside its own callback would cancel itself midway.
        self.call_next(self._keep_time)


def key_name(event: events.Key) -> str:
    """The character typed, or a name such as `up`. The numpad's keys are their plain selves."""
    *held, name = event.key.replace("kp_", "").split("+")
    sign = key_to_character(name) or ""
    key = "+".join([*held, sign if sign.isprintable() and sign.strip() else name])
    # Escape and then a quick key look like alt with it, so that counts only where it is bound.
    if held and (key in ACTIONS or key in MOVES):
        return key
    return (event.is_printable and (event.character or "").strip()) or key
