"""A whole level, or as much as fits round the cursor."""

from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from game.authoring.previewing.chart import Chart
from game.ui.ink import Row, style
from game.ui.palette import BACK, BAD, BRIGHT, GOLD, STORY, blend
from game.world.grid import Cell

COLOURS = {"error": BAD, "warning": GOLD}
MARGIN = (8, 3)  # how near its edge the cursor may come before the camera moves


class ChartView:
    def __init__(self) -> None:
        self._camera = [1, 1]

    def draw(self, chart: Chart, size: Cell, cursor: Cell) -> list[Row]:
        left, top = self._aim(chart, size, cursor)
        rows = []
        for y in range(top, top + size[1]):
            cells = (_inked(chart, (x, y), cursor) for x in range(left, left + size[0]))
            runs = groupby(cells, key=lambda cell: cell[1])
            rows.append([Segment("".join(cell[0] for cell in run), look) for look, run in runs])
        return rows

    def cell_at(self, x: int, y: int) -> Cell:
        return self._camera[0] + x, self._camera[1] + y

    def _aim(self, chart: Chart, size: Cell, cursor: Cell) -> Cell:
        for axis, extent in enumerate((chart.width, chart.height)):
            room, margin = size[axis], min(MARGIN[axis], size[axis] // 3)
            edge = min(
                max(self._camera[axis], cursor[axis] + margin - room + 1), cursor[axis] - margin
            )
            within = max(1, min(edge, extent - room + 1))
            self._camera[axis] = 1 + (extent - room) // 2 if extent <= room else within
        return self._camera[0], self._camera[1]


def _inked(chart: Chart, cell: Cell, cursor: Cell) -> tuple[str, Style]:
    look, mark = chart.look(cell), chart.marks.get(cell)
    if cell == cursor and chart.width:
        return look.glyph, style(BRIGHT, BACK, True, reverse=True)
    if mark:
        # Reversed, so that it shows without colour too.
        return look.glyph, style(COLOURS[mark], BACK, True, reverse=True)
    if look.secret:
        return look.glyph, style(BRIGHT, blend(STORY, BACK, 0.5), True)
    return look.glyph, style(BACK, BACK) if look.glyph == " " else style(look.colour, look.shade)
