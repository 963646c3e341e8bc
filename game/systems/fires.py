"""Lets fire catch, run along powder and gas, spread, and die down."""

from itertools import islice

from game.engine import eruptions, exposure, gear
from game.engine.state import HERO
from game.engine.steps import Elapse, Fall, Kindle, Sear, Step, Strike, Travel
from game.systems.system import System
from game.world.components import Hazard, Id, Place
from game.world.grid import Cell, around

SPREADS_AFTER = 3  # seconds
BURNS_FOR = 15
FLARES_FOR = 5  # where it has only gas or powder to feed on
LONGEST_FLASH = 500  # tiles
FLARE = "flare"  # the hazard of being in gas as it goes up


class Fires(System):
    heeds = (Kindle, Strike, Elapse, Travel)

    def process(self, step: Step) -> None:
        match step:
            case Kindle(_, cell, hazard):
                self._kindle(cell, hazard, self.state.clock)
            case Strike(who, mode="shot") if self._fires_in_gas(step):
                self.table.say("The flash of the shot lights the gas!", "bad", who)
                self.table.then(Kindle(HERO, self.world.cell(who), "fire"))
            case Elapse(_, seconds) if self.state.fires:
                self._tend_fires(self.state.clock - seconds)
            case Travel():
                # Fires left behind on this level have long since died.
                everything = self.world.within(self.world.level.whole)
                self.state.fires = [one for one in everything if self._lit_at(one) is not None]
                self._tend_fires(0)

    def _fires_in_gas(self, shot: Strike) -> bool:
        gassy = self._gas(self.world.cell(shot.who))
        return bool(gassy) and gear.weapon(self.table, shot.weapon).firearm

    def _kindle(self, first: Cell, hazard: str, when: int) -> None:
        fuse, tried = [first], {first}
        if (gas := self._gas(first)) and self.table.sees_cell(first):
            self.table.say(f"The {self.table.hazard(gas[0]).name} goes up!", "bad", HERO)
        for cell in islice(fuse, LONGEST_FLASH):
            flashes = self._flashes(cell)
            if self._light(cell, hazard, when, FLARES_FOR if flashes else BURNS_FOR):
                for near in (it for it in around(cell) if it not in tried):
                    self._touch_off(near)
                    if flashes and self._flashes(near):
                        tried.add(near)
                        fuse.append(near)

    def _light(self, cell: Cell, hazard: str, when: int, seconds: int) -> bool:
        table, world, gas = self.table, self.world, self._gas(cell)
        if burnt := world.level.terrain(cell).burns_to:
            world.level.alter(cell, burnt)
        for cloud in gas:
            eruptions.clear(table, cloud)
        if gas and (caught := world.creature_at(cell)):
            exposure.befall(table, caught, FLARE)
        doused = world.level.terrain(cell).wet and not gas
        if doused or not eruptions.takes_hold(table, cell, table.catalogue.hazards[hazard]):
            return bool(gas)
        fire = Hazard(hazard, lit_at=when, until=when + seconds)
        self.state.fires.append(table.create(fire, Place(cell)))
        self._touch_off(cell)
        if victim := world.creature_at(cell):
            table.then(Sear(victim))
        return True

    def _touch_off(self, cell: Cell) -> None:
        if (keg := self.world.creature_at(cell)) and eruptions.volatile(self.table, keg):
            self.table.then(Fall(keg, "the fire", None, "senseless"))

    def _tend_fires(self, since: int) -> None:
        # New fires join the list as it is walked, so a long wait catches up in one pass.
        alight, world = [], self.world
        for fire in self.state.fires:
            cell, it = world.cell(fire), world.get(fire, Hazard)
            spreads = (it.lit_at or 0) + SPREADS_AFTER
            for near in around(cell) if since < spreads <= self.state.clock else ():
                if world.level.terrain(near).burns_to or self._gas(near):
                    self._kindle(near, it.kind, spreads)
            if self.state.clock >= (it.until or 0):
                world.delete(fire)
            else:
                alight.append(fire)
        self.state.fires = alight

    def _flashes(self, cell: Cell) -> bool:
        return self.world.level.terrain(cell).flashes or bool(self._gas(cell))

    def _gas(self, cell: Cell) -> list[Id]:
        return [it for it in self.world.at(cell, Hazard) if self.table.hazard(it).flammable]

    def _lit_at(self, thing: Id) -> int | None:
        hazard = self.world.find(thing, Hazard)
        return hazard.lit_at if hazard else None
