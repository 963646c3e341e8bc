"""A bout in the theatre, with both sides where the hero's figures would be."""

from game.run.arena.bout import Bout
from game.run.arena.card import SIDES
from game.run.seeing.sights import Figure
from game.ui.ink import Row, apart, bar, filled, ink
from game.ui.keymap import ACTIONS
from game.ui.palette import DIM, GOLD, PANEL, TEXT
from game.ui.play import oddsbar, sidebar
from game.ui.play.screen import Play, Regions
from game.ui.play.sheets import sheet
from game.ui.theatre.screen import Theatre


class Stands(Play):
    run: Bout

    def draw(self, width: int, height: int) -> list[Row]:
        wide, tall, side, log = Regions.of(width, height, self.least_log)
        ring = [self._heading(wide), *self.map.draw(self.run, (wide, tall - 1), None, None)]
        rolls = [self._roll(at, side - 2, tall // 2) for at in range(len(SIDES))]
        listed = [[ink(" ", TEXT, PANEL), *row] for roll in rolls for row in roll]
        return [
            *([*a, *b] for a, b in zip(ring, filled(listed, side, tall, PANEL), strict=True)),
            *filled([self._odds(at) for at in range(len(SIDES))], width, 2),
            self._rule(width),
            *self._recent(width, log),
            [],  # where the theatre puts its keys
        ]

    def _roll(self, side: int, width: int, room: int) -> list[Row]:
        """Those of a side who are still there, with their conditions if there is room."""
        (name, colour), figures = list(SIDES.items())[side], self.run.figures(side)
        standing = f"{sum(not it.down for it in figures)} of {len(self.run.fighters[side])}"
        rows = [[self._fighter(it, width), *self._tags(it, width)] for it in figures]
        roomy = sum(map(len, rows)) < room
        heading = apart(
            [ink(name.title(), colour, PANEL, True)], [ink(standing, DIM, PANEL)], width, PANEL
        )
        listed = [row for some in rows for row in (some if roomy else some[:1])]
        return filled([heading, *listed], width, room, PANEL)

    def _fighter(self, one: Figure, width: int) -> Row:
        gauge = one.portrait.gauge
        who = [
            ink("▸" if one.id == self.run.mover else " ", GOLD, PANEL),
            ink(f"{one.kind.glyph}{one.portrait.mark} ", one.kind.colour, PANEL, True),
            ink(one.name, TEXT, PANEL),
        ]
        state = "down" if one.down else one.alertness * (one.alertness in ("fleeing", "asleep"))
        health = [
            ink(f" {gauge.text} ", DIM, PANEL),
            *bar(gauge.filled, 4, sidebar.health(gauge), PANEL),
        ]
        return apart(who, [ink(f" {state}", DIM, PANEL)] if state else health, width, PANEL)

    def _tags(self, one: Figure, width: int) -> list[Row]:
        return sidebar.tag_rows(one.portrait.tags, width, 3)

    def _odds(self, side: int) -> Row:
        if not (prospect := self.run.prospect(side)):
            return []
        one, foe, forecast = prospect
        return [
            ink(f" {one.name} at {foe.name} ", one.kind.colour),
            *oddsbar.chances(forecast, TEXT),
        ]


class Ringside(Theatre):
    scenery = Stands

    def press(self, key: str) -> None:
        view, bout = self.show.run.view, self.show.run
        if ACTIONS.get(key) != "sheet":
            super().press(key)
        elif isinstance(bout, Bout) and view.company:
            mover = (it for it in view.company if it.id == bout.mover)
            self._visit(sheet(view, next(mover, view.company[0])))
            self._pace()
