"""Sets each turn's range, spends it tile by tile, and carries creatures between levels."""

from game.content.adventure import START
from game.engine import gear, tactics
from game.engine.spawning import free_cell_near, populate
from game.engine.state import HERO
from game.engine.steps import Alter, Arrive, BeginTurn, EndTurn, Land, Move, Step, Travel
from game.systems.system import System
from game.world.components import Id, Mind, Stride
from game.world.grid import Cell, shifted


class Movement(System):
    def process(self, step: Step) -> None:
        match step:
            case BeginTurn(who):
                self._set_range(who)
            case Move():
                self._move(step)
            case Alter(who, cell, terrain):
                self.world.level.alter(cell, terrain)
                if self.state.turn == who:
                    self._spend(who, 1)
            case Land(missile, cell):
                gear.put_down(self.table, missile, cell)
            case Travel(_, depth):
                self._travel(depth)

    def _set_range(self, who: Id) -> None:
        pace = self.rules.pace(self.table, who)
        if self.state.round:
            stride = Stride(pace, 2 * pace)
        else:
            tiles = min(pace, 1 if who == HERO else self.state.round_seconds)
            stride = Stride(tiles, tiles)
        stride.start = self.world.cell(who)
        self.world.put(who, stride)

    def _move(self, move: Move) -> None:
        who = move.who
        cell = shifted(self.world.cell(who), move.direction)
        if not self.world.level.terrain(cell).cost or self.world.creature_at(cell):
            return  # knocked back into something
        leaving = tactics.engaged_with(self.table, who) if self.state.round else []
        self.world.place(who, cell)
        self.table.then(Arrive(who))
        if not move.forced:
            brushed = self.world.edit(who, Stride).brushed
            brushed += [foe for foe in leaving if foe not in brushed]
            self._spend(who, tactics.step_cost(self.table, who, cell))

    def _spend(self, who: Id, tiles: int) -> None:
        stride = self.world.edit(who, Stride)
        stride.spent += tiles
        if stride.spent >= stride.to_run:
            self.table.then(EndTurn(who))

    def _travel(self, depth: int) -> None:
        table, world, state = self.table, self.world, self.state
        downwards = depth >= state.depth
        party = [HERO, *(tactics.engaged_with(table, HERO) if state.visited else ())]
        for hunter in state.hunters:
            if hunter not in party:
                world.edit(hunter, Mind).alertness = "idle"
        world.go_to(depth, [*party, *(item for who in party for item in gear.carried(table, who))])
        state.depth, state.hunters = depth, []
        if depth not in state.visited:
            populate(table)
        landing = self._landing(downwards)
        for who in party:
            world.put(who, Stride())
            # With no room at all, a follower is lost on the stairs, and the hero squeezes in.
            if cell := free_cell_near(table, landing):
                world.place(who, cell)
                state.hunters += [who] if who != HERO else []
            elif who == HERO:
                world.place(who, landing)
            else:
                world.delete(who)
        table.then(Arrive(HERO))

    def _landing(self, downwards: bool) -> Cell:
        level = self.world.level
        glyphs = [
            glyph
            for glyph, placing in level.plan.legend.items()
            if self.table.catalogue.terrain[placing.terrain].stairs == (-1 if downwards else 1)
        ]
        if downwards and START in level.plan.legend:
            glyphs = [START]
        return level.drawn(glyphs[0])[0]
