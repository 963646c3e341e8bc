"""The least a Textual app can do: one Line-API widget that moves an @ on h/l."""

from rich.segment import Segment
from textual.app import App, ComposeResult
from textual.events import Key
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Map(Widget):
    x = 10

    def render_line(self, y: int) -> Strip:
        row = "." * self.x + "@" + "." * (40 - self.x) if y == 5 else ""
        return Strip([Segment(row, self.rich_style)])


class Floor(App[None]):
    def compose(self) -> ComposeResult:
        self.map = Map()
        yield self.map

    def on_key(self, event: Key) -> None:
        self.map.x += {"h": -1, "l": 1}.get(event.key, 0)
        self.map.refresh(Region(0, 5, self.map.size.width, 1))


if __name__ == "__main__":
    Floor().run()
