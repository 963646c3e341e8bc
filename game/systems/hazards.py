"""Springs traps, lets pools sear, and lets fire burn, spread and die down."""

from game.engine import exposure
from game.engine.state import HERO
from game.engine.steps import Arrive, Elapse, EndTurn, Kindle, Step, Travel
from game.systems.system import System
from game.world.components import Down, Hazard, Id, Place, Scorched
from game.world.grid import Cell, around

SPREADS_AFTER = 3  # seconds
BURNS_FOR = 15


class Hazards(System):
    def process(self, step: Step) -> None:
        match step:
            case Arrive(who):
                self._spring_traps(who)
                self._burn(who)
            case EndTurn(who) if not self.world.find(who, Down):
                self._burn(who)
            case Kindle(_, cell, hazard):
                self._kindle(cell, hazard, self.state.clock)
            case Elapse() if self.state.fires:
                self._tend_fires()
            case Travel():
                # Fires left behind on this level have long since died.
                everything = self.world.within(self.world.level.whole)
                self.state.fires = [one for one in everything if self._lit_at(one) is not None]
                self._tend_fires()

    def _spring_traps(self, who: Id) -> None:
        table = self.table
        for trap in self._hazards(self.world.cell(who), "trap"):
            # Those who live here know where to tread.
            blunders = who == HERO or table.has(who, "beast") or table.has(who, "mindless")
            if blunders and not table.has(who, "flying"):
                if table.sees(trap):
                    self.world.edit(trap, Hazard).hidden = False
                exposure.befall(table, who, self.world.get(trap, Hazard).kind)

    def _burn(self, who: Id) -> None:
        cell = self.world.cell(who)
        fires = self._hazards(cell, "fire") + self._hazards(cell, "pool")
        scorched = self.world.find(who, Scorched)
        if fires and not (scorched and self.state.clock < scorched.at + self.rules.round_seconds):
            self.world.put(who, Scorched(self.state.clock))
            exposure.befall(self.table, who, self.world.get(fires[0], Hazard).kind)

    def _kindle(self, cell: Cell, hazard: str, when: int) -> None:
        level = self.world.level
        if level.terrain(cell).burns_to:
            level.alter(cell, level.terrain(cell).burns_to)
        if not level.terrain(cell).cost or level.terrain(cell).wet or self._hazards(cell, "fire"):
            return
        self.state.fires.append(self.table.create(Hazard(hazard, lit_at=when), Place(cell)))
        victim = self.world.creature_at(cell)
        if victim is not None:
            self._burn(victim)

    def _tend_fires(self) -> None:
        # New fires join the list as it is walked, so a long wait catches up in one pass.
        alight = []
        for fire in self.state.fires:
            cell, lit_at = self.world.cell(fire), self._lit_at(fire) or 0
            if self.state.clock >= lit_at + SPREADS_AFTER:
                for near in around(cell):
                    if self.world.level.terrain(near).burns_to:
                        kind = self.world.get(fire, Hazard).kind
                        self._kindle(near, kind, lit_at + SPREADS_AFTER)
            if self.state.clock >= lit_at + BURNS_FOR:
                self.world.delete(fire)
            else:
                alight.append(fire)
        self.state.fires = alight

    def _lit_at(self, thing: Id) -> int | None:
        hazard = self.world.find(thing, Hazard)
        return hazard.lit_at if hazard else None

    def _hazards(self, cell: Cell, nature: str) -> list[Id]:
        here = self.world.at(cell, Hazard)
        return [hazard for hazard in here if self.table.hazard(hazard).nature == nature]
