"""Shots and blasts, played over a map that already shows how they ended."""

from collections.abc import Iterator, Sequence
from time import monotonic

from game.run.seeing.flashes import Flash
from game.ui.palette import BAD, BRIGHT, GOLD
from game.ui.play.shading import Layer, Mark, bearing, patch_of
from game.world.grid import Cell, distance

SECONDS, FRAMES = 0.12, 4
FRONT, EMBERS = Mark("*", GOLD, 0.55), Mark("*", BAD, 0.25)
HEAD = Mark("*", BRIGHT, 0.3)


class Effect:
    def __init__(self, flashes: Sequence[Flash]) -> None:
        self._flashes, self._began, self._frame = flashes, monotonic(), 0

    @property
    def over(self) -> bool:
        return self._frame >= FRAMES

    def advance(self) -> None:
        """By the clock, so that a slow terminal skips frames."""
        self._frame = int((monotonic() - self._began) / SECONDS * FRAMES)

    def layers(self) -> Iterator[Layer]:
        for flash in (it for it in self._flashes if it.cells):
            far = max(flash.cells, key=lambda it: distance(flash.start, it))
            front = -(-distance(flash.start, far) * (self._frame + 1) // FRAMES)
            passed = [it for it in flash.cells if distance(flash.start, it) < front]
            reached = [it for it in flash.cells if distance(flash.start, it) == front]
            shot = flash.kind == "shot"
            yield streak(flash.start, far) if shot else EMBERS, patch_of(passed)
            yield HEAD if shot else FRONT, patch_of(reached)


def streak(start: Cell, end: Cell) -> Mark:
    """A line that leans the way that it flies."""
    across, down = bearing(start, end)
    glyph = "-" if not down else "|" if not across else "\\" if across == down else "/"
    return Mark(glyph, GOLD, 0.14)
