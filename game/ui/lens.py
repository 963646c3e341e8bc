"""What the settings make of a row on its way to the terminal. No page knows of it."""

from collections.abc import Callable
from functools import cache

from game.ui.ink import Row

Lens = Callable[[Row], Row]


@cache
def lens(colours: str, ascii_only: bool) -> Lens:
    return lambda row: row
