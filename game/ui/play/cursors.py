"""Picking a cell or a direction on the map."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.commands import Command, Offer
from game.ui.ink import Row, hints, ink
from game.ui.keymap import ACTIONS, CANCEL, CONFIRM, MOVES
from game.ui.pages import Page
from game.ui.palette import BAD, GOLD, GOOD
from game.ui.play import oddsbar
from game.ui.play.sheets import sheet
from game.world.grid import Cell, shifted

if TYPE_CHECKING:
    from game.ui.play.screen import Play


class Look(Page):
    def __init__(self, play: "Play", cell: Cell | None = None) -> None:
        self.play, self.view = play, play.view
        self.cell = cell or (play.target or play.view.hero).cell

    def press(self, key: str) -> None:
        if key in MOVES:
            x, y = shifted(self.cell, MOVES[key])
            height, width = self.view.memory.shape
            self.cell = (x, y) if 0 <= x < width and 0 <= y < height else self.cell
        elif ACTIONS.get(key) in ("next-target", "fight"):
            self._next()
        elif key in CONFIRM:
            self.confirm()
        elif key in CANCEL or ACTIONS.get(key) == "look":
            self.pages.close()

    def draw(self, width: int, height: int) -> list[Row]:
        keys = hints(("arrows", "move"), ("tab", "next"), ("enter", "sheet"), ("esc", "back"))
        return self.play.frame(
            width, height, oddsbar.described(self.view, self.cell), keys, self.cell
        )

    def confirm(self) -> None:
        for one in (self.view.hero, *self.view.company):
            if one.cell == self.cell:
                self.pages.open(sheet(self.view, one))

    def _next(self) -> None:
        sights = [it.cell for it in (*self.view.foes, *self.view.company)] + [
            it.cell for it in self.view.things_in_sight
        ]
        if cells := list(dict.fromkeys(sights)):
            after = cells.index(self.cell) + 1 if self.cell in cells else 0
            self.cell = cells[after % len(cells)]


class Aim(Look):
    def __init__(self, play: "Play", offer: Offer, command: Command) -> None:
        super().__init__(play)
        self._offer, self._command = offer, command
        strangers = (it for it in self.view.company if it.side == "peaceful" and not it.down)
        self.cell = (play.target or next(strangers, self.view.hero)).cell

    @property
    def command(self) -> Command:
        return replace(self._command, cell=self.cell)

    def draw(self, width: int, height: int) -> list[Row]:
        item, does = self._command.item, self._offer.label.lower()
        thing = self._command.choice or (self.view.item(item).kind.name if item else "")
        what = f"{self._offer.label} {thing}"
        what = self.view.spell(self._command) if self._offer.verb == "cast" else what
        at = "".join(
            f" {it.name}" for it in self.view.company if it.cell == self.cell and not it.down
        )
        prompt = [ink(f" {what}: where?", GOLD, bold=True), ink(at)]
        refusal = self.view.refusal(self.command)
        odds = (
            [ink(f" {refusal}", BAD)]
            if refusal
            else oddsbar.chances(self.view.forecast(self.command), GOOD)
        )
        keys = hints(("arrows", "move"), ("tab", "next"), ("enter", does), ("esc", "back"))
        return self.play.frame(width, height, [prompt, odds], keys, self.cell)

    def confirm(self) -> None:
        if not self.view.refusal(self.command):
            self.pages.close()
            self.play.submit(self.command)


class Point(Page):
    def __init__(self, play: "Play", offer: Offer) -> None:
        self._play, self._offer = play, offer

    def press(self, key: str) -> None:
        self.pages.close()
        if key in MOVES:
            self._play.submit(Command(self._offer.verb, direction=MOVES[key]))
        elif key in CONFIRM:
            self._play.submit(self._offer.commands[-1])

    def draw(self, width: int, height: int) -> list[Row]:
        prompt = [ink(f" {self._offer.label}: which way?", GOLD, bold=True)]
        return self._play.frame(
            width, height, [prompt], hints(("arrows", "point"), ("esc", "back"))
        )
