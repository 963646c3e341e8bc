"""Picking a cell or a direction on the map, by key or by mouse."""

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.commands import Command, Offer
from game.run.seeing.aiming import Flight, flight
from game.ui.ink import Row, filled, hints, ink
from game.ui.keymap import ACTIONS, CANCEL, CONFIRM, MOVES, key_for
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BAD, DIM, GOLD, GOOD, TEXT
from game.ui.play import looking, oddsbar, overlays, sidebar
from game.ui.play.effects import streak
from game.ui.play.mapview import ARROWS
from game.ui.play.shading import Layer, Mark, bearing, patch_of
from game.ui.play.sheets import sheet
from game.world.grid import Cell, shifted

if TYPE_CHECKING:
    from game.ui.play.screen import Play

LEAST_MAP = 5  # rows
AREA = Mark("*", BAD, 0.3)


class Cursor(Page):
    def __init__(self, play: "Play", cell: Cell) -> None:
        self.play, self.view, self.cell = play, play.view, cell
        self._width = 0  # of the screen, as last drawn

    def press(self, key: str) -> None:
        if key in MOVES:
            x, y = shifted(self.cell, MOVES[key])
            height, width = self.view.memory.shape
            self.cell = (x, y) if 0 <= x < width and 0 <= y < height else self.cell
        elif key == "tab" or ACTIONS.get(key) in ("next-target", "fight"):
            self.scroll(1)
        elif key in CONFIRM:
            self.confirm()
        elif key in CANCEL or ACTIONS.get(key) == "look":
            self.pages.close()

    def click(self, x: int, y: int, button: int) -> None:
        """A click moves the cursor, and a click on the cursor confirms."""
        if button != LEFT_BUTTON:
            self.pages.close()
        elif (cell := self._under(x, y)) == self.cell:
            self.confirm()
        elif cell:
            self.cell = cell

    def scroll(self, by: int) -> None:
        """To the next creature or thing in sight."""
        sights = [it.cell for it in (*self.view.foes, *self.view.company)] + [
            it.cell for it in self.view.things_in_sight
        ]
        if cells := list(dict.fromkeys(sights)):
            after = cells.index(self.cell) + by if self.cell in cells else 0
            self.cell = cells[after % len(cells)]

    def confirm(self) -> None:
        raise NotImplementedError

    def _under(self, x: int, y: int) -> Cell | None:
        """On the map, or named in the sidebar."""
        wide, tall = self.play.map.size
        if x < wide:
            return self.play.cell_at(x, y)
        return sidebar.cell_at(self.view, self._width - wide, tall + 1, y)

    def _frame(
        self, size: Cell, bar: list[Row], keys: Row, layers: list[Layer] | None
    ) -> list[Row]:
        self._width = size[0]
        with self.play.map.marked(layers):
            return self.play.frame(*size, bar, keys, self.cell)


class Look(Cursor):
    def __init__(self, play: "Play", cell: Cell | None = None) -> None:
        super().__init__(play, cell or (play.target or play.view.hero).cell)

    def press(self, key: str) -> None:
        if key not in MOVES and (key == "." or ACTIONS.get(key) == "travel"):
            self._travel()
        elif ACTIONS.get(key) == "overlay":
            self.play.map.next_overlay()
        else:
            super().press(key)

    def hover(self, x: int, y: int) -> bool:
        was, self.cell = self.cell, self.play.cell_at(x, y) or self.cell
        return self.cell != was

    def draw(self, width: int, height: int) -> list[Row]:
        play, one = self.play, looking.figure_at(self.view, self.cell)
        does = [("enter", "sheet"), (".", "go there")] if one else [("enter", "go there")]
        overlay = key_for("overlay"), "overlay"
        keys = hints(("arrows", "move"), ("tab", "next"), *does, overlay, ("esc", "back"))
        shown = one in self.view.foes and not play.map.overlay
        layers = overlays.reach_of(play.run, [one]) if one and shown else None
        rows = self._frame((width, height), [], keys, layers)
        card = looking.card(play.run, self.view, self.cell, width)
        # A long card takes rows from the map, which slides up if the cursor would be covered.
        tall = max(LEAST_MAP, min(play.map.size[1], height - 2 - len(card)))
        first, room = 1 + max(0, play.map.row_of(self.cell) + 1 - tall), height - 2 - tall
        if len(card) > room:
            card[room - 1] = [*card[room - 1], ink(" …", DIM)]
        return [rows[0], *rows[first : first + tall], *filled(card, width, room), rows[-1]]

    def confirm(self) -> None:
        if one := looking.figure_at(self.view, self.cell):
            self.pages.open(sheet(self.view, one))
        else:
            self._travel()

    def _travel(self) -> None:
        self.pages.close()
        self.play.travel(self.cell)


class Aim(Cursor):
    def __init__(self, play: "Play", offer: Offer, command: Command) -> None:
        view = play.view
        strangers = (it for it in view.company if it.side == "peaceful" and not it.down)
        super().__init__(play, (play.target or next(strangers, view.hero)).cell)
        self._offer, self._command = offer, command

    @property
    def command(self) -> Command:
        return replace(self._command, cell=self.cell)

    def draw(self, width: int, height: int) -> list[Row]:
        item, does = self._command.item, self._offer.label.lower()
        thing = self._command.choice or (self.view.item(item).kind.name if item else "")
        what = f"{self._offer.label} {thing}"
        what = self.view.spell(self._command) if self._offer.verb == "cast" else what
        prompt, path = (
            [ink(f" {what}: where?", GOLD, bold=True)],
            flight(self.play.run, self.command),
        )
        line = streak(self.view.here, self.cell)
        if refusal := self.view.refusal(self.command):
            bar = [prompt, [ink(f" {refusal}", BAD)]]
            layers = [(line._replace(colour=DIM), patch_of(path.line))]
        else:
            odds = oddsbar.chances(self.view.forecast(self.command), GOOD)
            bar = [prompt + self._caught(path), odds]
            layers = [(line, patch_of(path.line)), (AREA, patch_of(path.area))]
        keys = hints(("arrows", "move"), ("tab", "next"), ("enter", does), ("esc", "back"))
        return self._frame((width, height), bar, keys, layers)

    def confirm(self) -> None:
        if not self.view.refusal(self.command):
            self.pages.close()
            self.play.submit(self.command)

    def _caught(self, path: Flight) -> Row:
        """The hero's own side comes first, so that it is never what is cut off."""
        hero = self.view.hero.id
        ordered = sorted(path.caught, key=lambda it: (it.id != hero, it.side == "foe"))
        counts = Counter(("YOU" if it.id == hero else it.name, it.side) for it in ordered)
        row: Row = []
        for (name, side), count in counts.items():
            told = name + f" ({count})" * (count > 1)
            row.append(ink(", " if row else " Catches " if len(path.area) > 1 else " At ", DIM))
            row.append(ink(told, TEXT if side == "foe" else BAD, bold=side != "foe"))
        return row


class Point(Page):
    def __init__(self, play: "Play", offer: Offer) -> None:
        self._play, self._offer = play, offer

    def press(self, key: str) -> None:
        self.pages.close()
        if key in MOVES:
            self._play.submit(Command(self._offer.verb, direction=MOVES[key]))
        elif key in CONFIRM:
            self._play.submit(self._offer.commands[-1])

    def click(self, x: int, y: int, button: int) -> None:
        """Anywhere that lies that way will do."""
        if button != LEFT_BUTTON:
            self.pages.close()
        elif cell := self._play.cell_at(x, y):
            way = bearing(self._play.view.here, cell)
            self.press(next((key for key, it in MOVES.items() if it == way), CONFIRM[0]))

    def draw(self, width: int, height: int) -> list[Row]:
        prompt = [ink(f" {self._offer.label}: which way?", GOLD, bold=True)]
        keys = hints(("arrows", "point, or click"), ("esc", "back"))
        ways, here = {it.direction for it in self._offer.commands}, self._play.view.here
        layers: list[Layer] = [
            (Mark(arrow, GOLD, 0.25, insists=False), patch_of([shifted(here, way)]))
            for arrow, way in ARROWS.items()
            if way in ways
        ]
        with self._play.map.marked(layers):
            return self._play.frame(width, height, [prompt], keys)
