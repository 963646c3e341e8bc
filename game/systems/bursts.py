"""Lets a hazard loose over an area, and thins the clouds and pools that come of it."""

from game.content.kinds import HazardKind
from game.engine import eruptions, exposure, sides
from game.engine.state import HERO
from game.engine.steps import Arrive, Elapse, Erupt, Fall, Kindle, Move, Noise, Sear, Step, Travel
from game.systems.system import System
from game.world.components import Hazard, Id, Place
from game.world.grid import Cell, distance, heading

LINGERS = 20  # seconds, for one that does not say


class Bursts(System):
    heeds = (Erupt, Arrive, Elapse, Travel)

    def process(self, step: Step) -> None:
        match step:
            case Erupt():
                self._erupt(step, self.table.catalogue.hazards[step.hazard])
            case Arrive(who) if who != HERO and (trail := self.table.creature(who).trail):
                self._settle([self.world.cell(who)], trail)
            case Elapse() if self.state.clouds:
                self._thin()
            case Travel():
                hazards = self.world.within(self.world.level.whole)
                self.state.clouds = [it for it in hazards if self._wanes(it)]
                self._thin()

    def _erupt(self, burst: Erupt, kind: HazardKind) -> None:
        table, world = self.table, self.world
        area, caught = (
            eruptions.area(table, burst.cell, kind),
            eruptions.caught(table, burst.cell, kind),
        )
        by = burst.by if burst.by in world else None
        for cell in area:
            self._scour(cell, kind)
        for one in caught:
            if kind.shatters and eruptions.volatile(table, one):
                table.then(Fall(one, kind.name, by, "senseless"))
            elif kind.nature == "sudden":
                exposure.befall(table, one, burst.hazard, by)
            elif by and not exposure.proof_against(table, one, burst.hazard):
                sides.provoke(table, one, by)
        if kind.nature != "sudden":
            self._settle(area, burst.hazard)
        for one in caught[::-1] if kind.shoves > 0 else caught:
            self._shove(one, burst.cell, kind.shoves)
        if kind.kindles:
            table.then(*(Kindle(HERO, it, "fire") for it in area if self._tinder(it)))
        if kind.noise:
            table.then(Noise(HERO, kind.noise, burst.cell))

    def _scour(self, cell: Cell, kind: HazardKind) -> None:
        table, level = self.table, self.world.level
        ground = level.terrain(cell)
        if changed := ground.breaks_to * kind.shatters or ground.freezes_to * kind.freezes:
            level.alter(cell, changed)
        for hazard in self.world.at(cell, Hazard):
            lying = table.hazard(hazard)
            if kind.quenches and lying.nature in ("fire", "cloud") and lying != kind:
                eruptions.clear(table, hazard)
            elif kind.shatters and lying.bursts:
                table.then(Erupt(HERO, cell, lying.bursts))
                self.world.delete(hazard)

    def _settle(self, area: list[Cell], hazard: str) -> None:
        table, world, kind = self.table, self.world, self.table.catalogue.hazards[hazard]
        if kind.nature == "fire":
            table.then(*(Kindle(HERO, cell, hazard) for cell in area))
            return
        for cell in area:
            lying = list(map(table.hazard, world.at(cell, Hazard)))
            if not eruptions.takes_hold(table, cell, kind):
                continue
            cloud = Hazard(hazard, until=self.state.clock + (kind.lasts or LINGERS))
            self.state.clouds.append(table.create(cloud, Place(cell)))
            if kind.flammable and any(it.nature == "fire" for it in lying):
                table.then(Kindle(HERO, cell, "fire"))
            if victim := world.creature_at(cell):
                table.then(Sear(victim))

    def _shove(self, who: Id, centre: Cell, tiles: int) -> None:
        cell = self.world.cell(who)
        if tiles and cell != centre and not self.table.is_fixture(who):
            way = heading(centre, cell) if tiles > 0 else heading(cell, centre)
            steps = tiles if tiles > 0 else min(-tiles, distance(cell, centre))
            verb = "thrown back" if tiles > 0 else "sucked in"
            self.table.say_harm(f"{self.table.noun(who).does('are')} {verb}.", who)
            self.table.then(*[Move(who, way, forced=True)] * steps)

    def _tinder(self, cell: Cell) -> bool:
        gas = (self.table.hazard(it).flammable for it in self.world.at(cell, Hazard))
        return bool(self.world.level.terrain(cell).burns_to) or any(gas)

    def _thin(self) -> None:
        world, now = self.world, self.state.clock
        gone = {it for it in self.state.clouds if now >= (world.get(it, Hazard).until or 0)}
        self.state.clouds = [it for it in self.state.clouds if it not in gone]
        for cloud in sorted(gone):
            world.delete(cloud)

    def _wanes(self, thing: Id) -> bool:
        hazard = self.world.find(thing, Hazard)
        return bool(hazard and hazard.until is not None and hazard.lit_at is None)
